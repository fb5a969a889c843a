#include "grader/exercise.h"

typedef struct {
    velo_polygon polygon;
    velo_vec4 plane;
} cut;

static velo_polygon some_triangle(dice *d)
{
    velo_vec4 p[3];
    do {
        for (int i = 0; i < 3; i++) {
            const velo_vec3 at = dice_point(d, 4);
            p[i] = d->level < 2 ? velo_v4(at.x, at.y, 0, 1)
                                : velo_v4(at.x, at.y, at.z, dice_number(d, -2, 4));
        }
    } while (fabsf((p[1].x - p[0].x) * (p[2].y - p[0].y) - (p[2].x - p[0].x) * (p[1].y - p[0].y)) <
             4);
    return velo_polygon_from_triangle(p[0], p[1], p[2]);
}

static velo_vec4 some_plane(dice *d)
{
    if (d->level == 0)
        return d->number % 2 ? velo_v4(0, 1, 0, 0) : velo_v4(1, 0, 0, 0);
    const velo_vec3 normal = dice_direction(d, 2);
    return velo_v4(normal.x, normal.y, d->level < 2 ? 0 : normal.z, dice_number(d, -2, 2));
}

/* Most cases really cut, and some may miss. A few have a corner on the plane, but only where the
 * sums are exact, so that rounding never decides its side. */
static bool is_fair(const cut *c, const dice *d)
{
    int inside = 0, outside = 0, on = 0;
    for (int i = 0; i < c->polygon.count; i++) {
        const float distance = velo_vec4_dot(c->plane, c->polygon.corners[i].position);
        inside += distance > 0.05f;
        outside += distance < -0.05f;
        on += distance == 0;
    }
    if (inside + outside + on != c->polygon.count || inside + outside == 0)
        return false;
    if (d->number % 8 == 3 && (d->level == 1 || d->level == 2))
        return on > 0;
    return on == 0 && (d->number % 8 == 7 || (inside > 0 && outside > 0));
}

/* First a flat triangle meets an axis, and then any line. Then w varies, and last the triangle has
 * been cut once before. */
static void make_case(dice *d, void *input)
{
    cut *c = input;
    do {
        *c = (cut){.polygon = some_triangle(d)};
        c->plane = some_plane(d);
        if (d->level == 3 && is_fair(c, d)) {
            c->polygon = velo_clip_polygon(&c->polygon, c->plane);
            c->plane = some_plane(d);
        }
    } while (!is_fair(c, d));
}

static void run(const void *input, void *output)
{
    const cut *c = input;
    *(velo_polygon *)output = velo_clip_polygon(&c->polygon, c->plane);
}

static bool fits(const velo_polygon *polygon)
{
    return polygon->count >= 0 && polygon->count <= VELO_POLYGON_CORNERS;
}

static bool same_corner(velo_clip_vertex a, velo_clip_vertex b)
{
    const velo_vec4 p = a.position, q = b.position;
    return agree_vec3(velo_v3(p.x, p.y, p.z), velo_v3(q.x, q.y, q.z), 1e-4) &&
           agree_number(p.w, q.w, 1e-4) && agree_vec3(a.weights, b.weights, 1e-4);
}

/* A corner on the plane may be listed twice, and a point or a line is as good as nothing. */
static velo_polygon tidied(const velo_polygon *polygon)
{
    velo_polygon tidy = {0};
    for (int i = 0; i < polygon->count; i++)
        if (!same_corner(polygon->corners[i], polygon->corners[(i + 1) % polygon->count]))
            tidy.corners[tidy.count++] = polygon->corners[i];
    return tidy.count < 3 ? (velo_polygon){0} : tidy;
}

static bool agree(const void *input, const void *expected, const void *actual)
{
    (void)input;
    if (!fits(actual))
        return false;
    const velo_polygon a = tidied(expected), b = tidied(actual);
    for (int start = 0; a.count == b.count && start < b.count; start++) {
        int same = 0;
        for (int i = 0; i < a.count; i++)
            same += same_corner(a.corners[i], b.corners[(start + i) % b.count]);
        if (same == a.count)
            return true;
    }
    return a.count == 0 && b.count == 0;
}

static void show_polygon(const velo_polygon *polygon)
{
    show_number("count", polygon->count);
    for (int i = 0; fits(polygon) && i < polygon->count; i++) {
        const velo_vec4 p = polygon->corners[i].position;
        printf("position = (%.4g, %.4g, %.4g, %.4g), ", p.x, p.y, p.z, p.w);
        const velo_vec3 w = polygon->corners[i].weights;
        printf("weights = (%.4g, %.4g, %.4g)\n", w.x, w.y, w.z);
    }
}

static void show_input(const void *input)
{
    const cut *c = input;
    show_vec4("plane", c->plane);
    show_polygon(&c->polygon);
}

static void show_output(const void *input, const void *output)
{
    (void)input;
    show_polygon(output);
}

/* ---- Known mistakes ---- */

typedef enum {
    NO_NEW_CORNERS,
    NO_WAY_BACK,
    LAST_EDGE_OPEN,
    NEW_CORNER_FIRST,
    FROM_THE_OTHER_END,
    WEIGHTS_ZERO,
    WEIGHTS_COPIED,
    W_COPIED,
} slip;

static velo_clip_vertex between(velo_clip_vertex a, velo_clip_vertex b, float t, slip s)
{
    t = s == FROM_THE_OTHER_END ? 1 - t : t;
    const velo_vec4 p = a.position, q = b.position;
    const velo_vec3 at = velo_vec3_mix(velo_v3(p.x, p.y, p.z), velo_v3(q.x, q.y, q.z), t);
    const velo_vec3 weights = velo_vec3_mix(a.weights, b.weights, s == WEIGHTS_COPIED ? 0 : t);
    return (velo_clip_vertex){{at.x, at.y, at.z, s == W_COPIED ? p.w : p.w + (q.w - p.w) * t},
                              s == WEIGHTS_ZERO ? velo_v3(0, 0, 0) : weights};
}

static void clip_with(slip s, const cut *c, velo_polygon *kept)
{
    const int count = c->polygon.count;
    for (int i = 0; i < count; i++) {
        const velo_clip_vertex a = c->polygon.corners[i], b = c->polygon.corners[(i + 1) % count];
        const float from = velo_vec4_dot(c->plane, a.position);
        const float to = velo_vec4_dot(c->plane, b.position);
        const bool missed = s == NO_NEW_CORNERS || (s == NO_WAY_BACK && from < 0);
        if (s == LAST_EDGE_OPEN && i == count - 1)
            break;
        if (from >= 0 && s != NEW_CORNER_FIRST)
            kept->corners[kept->count++] = a;
        if (from * to < 0 && !missed)
            kept->corners[kept->count++] = between(a, b, from / (from - to), s);
        if (from >= 0 && s == NEW_CORNER_FIRST)
            kept->corners[kept->count++] = a;
    }
}

static void kept_outside(const void *input, void *output)
{
    cut c = *(const cut *)input;
    c.plane = velo_v4(-c.plane.x, -c.plane.y, -c.plane.z, -c.plane.w);
    run(&c, output);
}

static void plane_without_w(const void *input, void *output)
{
    cut c = *(const cut *)input;
    c.plane.w = 0;
    run(&c, output);
}

static void no_new_corners(const void *input, void *output)
{
    clip_with(NO_NEW_CORNERS, input, output);
}

static void no_way_back(const void *input, void *output)
{
    clip_with(NO_WAY_BACK, input, output);
}

static void last_edge_open(const void *input, void *output)
{
    clip_with(LAST_EDGE_OPEN, input, output);
}

static void new_corner_first(const void *input, void *output)
{
    clip_with(NEW_CORNER_FIRST, input, output);
}

static void from_the_other_end(const void *input, void *output)
{
    clip_with(FROM_THE_OTHER_END, input, output);
}

static void weights_zero(const void *input, void *output)
{
    clip_with(WEIGHTS_ZERO, input, output);
}

static void weights_copied(const void *input, void *output)
{
    clip_with(WEIGHTS_COPIED, input, output);
}

static void w_copied(const void *input, void *output)
{
    clip_with(W_COPIED, input, output);
}

static const known_mistake mistakes[] = {
    {"kept-outside", "The wrong side is kept. Inside is where the dot product is 0 or more.",
     kept_outside},
    {"plane-without-w",
     "The dot product needs all four terms. Without w, the plane meets the origin.",
     plane_without_w},
    {"no-new-corners", "Dropping the corners outside is not enough. Add one where an edge crosses.",
     no_new_corners},
    {"no-way-back", "An edge that comes back in crosses the plane too, and needs a new corner.",
     no_way_back},
    {"last-edge-open", "The edge from the last corner back to the first is missing.",
     last_edge_open},
    {"new-corner-first", "The corners are out of order. An edge's start comes before its crossing.",
     new_corner_first},
    {"from-the-other-end",
     "The crossing is measured from one end of the edge, and laid off from the other.",
     from_the_other_end},
    {"weights-zero", "A new corner has no weights. Mix them as you mix its position.",
     weights_zero},
    {"weights-copied",
     "A new corner has the weights of an old one. Mix them as you mix its position.",
     weights_copied},
    {"w-copied", "A new corner has the w of an old one. Mix w as you mix x, y and z.", w_copied},
    {0},
};

const exercise the_exercise = {
    .function = "velo_clip_polygon",
    .input_size = sizeof(cut),
    .output_size = sizeof(velo_polygon),
    .make_case = make_case,
    .run = run,
    .agree = agree,
    .show_input = show_input,
    .show_output = show_output,
    .mistakes = mistakes,
    .scene = "image background=#b4cdea\n"
             "camera eye=0,1.2,3 target=0,0.5,0 fov=70\n"
             "material floor texture=textures/checker.png uv-scale=2,2\n"
             "plane size=10,10 rotate=0,20,0 material=floor\n"
             "box size=1,1.5,6 at=-1.7,0.75,1 color=#d1453b\n"
             "cone radius=0.9 height=3.6 at=1.6,1.8,0 color=#2e9150\n",
};
