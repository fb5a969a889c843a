/* Which clusters can a layer see? Bounding spheres are tested a lane each: those of the shapes, and
 * then those of the clusters within each shape that passes. */
#include "engine/fast/cull.h"

#include "engine/fast/fast.h"
#include "engine/fast/workspace.h"

_Static_assert(VELO_TILE_WIDTH <= 256 && VELO_TILE_HEIGHT <= 256, "a candidate counts in bytes");

typedef struct {
    const velo_pass *pass;
    const velo_layer *layer;
    const velo_lens *lens;
    velo_rect visible;
    candidate_sink sink;
    void *context;
    int count;
    candidate *list;
} culling;

typedef struct {
    vec3s center; /* in view space */
    floats radius;
    floats radial; /* the centre's distance from the y axis; only on a curved screen */
} spheres;

/* Where the spheres appear, in the lens's units or in pixels. */
typedef struct {
    floats left, right, bottom, top;
    floats depth, nearness;
    ints known; /* the rest holds only for a sphere that is clear of the eye */
} outlines;

INLINE spheres load_spheres(const culling *c, const velo_sphere *first, const velo_mat4 *to_view,
                            float stretch)
{
    static const uint32_t in_order[] = {0, 1, 2, 3, 4, 5, 6, 7};
    const quads q = fetch_at(first, sizeof *first, in_order);
    const vec3s center = move_point(to_view, xyz(q));
    spheres b = {center, q.w * stretch + 2 * VELO_SPHERE_SLACK * largest_coordinate(center), {0}};
    if (velo_is_curved(c->lens->projection))
        b.radial = square_root(center.x * center.x + center.z * center.z);
    return b;
}

INLINE unsigned touching(const culling *c, const spheres *b, size_t how_many)
{
    ints outside = lane_numbers() >= (int)(how_many < LANES ? how_many : LANES);
    for (int i = 0; i < VELO_FRUSTUM_SIDES; i++) {
        const velo_frustum_side *side = &c->layer->frustum.sides[i];
        outside |= dot(splat3(side->normal), b->center) + side->radial * b->radial + side->offset <
                   -b->radius;
    }
    return bits(~outside);
}

/* The range of (value +- radius) / (depth +- radius). */
INLINE void divided_range(floats value, floats radius, floats depth, floats *low, floats *high)
{
    const floats largest = 1 / (depth - radius), smallest = 1 / (depth + radius);
    *low = least((value - radius) * largest, (value - radius) * smallest);
    *high = most((value + radius) * largest, (value + radius) * smallest);
}

static outlines curved_outlines(const velo_lens *lens, const spheres *b)
{
    const floats r = b->radius, y = b->center.y;
    const floats bearing = angle_of(b->center.x, -b->center.z);
    const floats spread = r / (b->radial - r) + ANGLE_ERROR;
    outlines o = {bearing - spread, bearing + spread, y - r, y + r, .depth = b->radial};
    o.known = (b->radial > r) & (magnitude(bearing) + spread < (float)VELO_PI);
    if (velo_is_perspective(lens->projection))
        divided_range(y, r, b->radial, &o.bottom, &o.top);
    if (velo_traits(lens->projection)->spherical) {
        o.bottom = angle_of(o.bottom, splat(1)) - ANGLE_ERROR;
        o.top = angle_of(o.top, splat(1)) + ANGLE_ERROR;
        o.depth = square_root(dot(b->center, b->center));
    }
    o.nearness = 1 / (o.depth - r);
    return o;
}

INLINE outlines flat_outlines(const velo_lens *lens, const spheres *b)
{
    const floats r = b->radius, x = b->center.x, y = b->center.y, depth = -b->center.z;
    outlines o = {x - r, x + r, y - r, y + r, depth, r - depth, .known = splat_int(-1)};
    if (!velo_traits(lens->projection)->orthographic) {
        divided_range(x, r, depth, &o.left, &o.right);
        divided_range(y, r, depth, &o.bottom, &o.top);
        o.nearness = 1 / (depth - r);
        o.known = depth - r > (velo_traits(lens->projection)->bends_at_screen ? lens->screen : 0);
    }
    return o;
}

/* The rectangle is widened by more than rounding and snapping can move a corner. */
INLINE outlines outlines_in_pixels(const velo_lens *lens, const spheres *b)
{
    outlines o =
        velo_is_curved(lens->projection) ? curved_outlines(lens, b) : flat_outlines(lens, b);
    const float across = lens->width / (lens->picture.right - lens->picture.left);
    const float down = lens->height / (lens->picture.top - lens->picture.bottom), spare = 0.1f;
    o.left = (o.left - lens->picture.left) * across - spare;
    o.right = (o.right - lens->picture.left) * across + spare;
    o.top = (lens->picture.top - o.top) * down - spare;
    o.bottom = (lens->picture.top - o.bottom) * down + spare;
    return o;
}

/* Adds the chosen lanes. From lane to lane either the shape or the cluster counts up. */
static void add_candidates(culling *c, const spheres *b, unsigned chosen, ints shapes,
                           ints clusters)
{
    const outlines o = outlines_in_pixels(c->lens, b);
    const velo_rect rect = c->layer->rect, visible = c->visible;
    const ints whole = o.known & (o.depth - b->radius > c->lens->near_depth) &
                       (o.depth + b->radius < c->lens->far_depth) & (o.left > visible.left + 1.0f) &
                       (o.right < visible.right - 1.0f) & (o.top > visible.top + 1.0f) &
                       (o.bottom < visible.bottom - 1.0f);
    const ints comparable = c->pass->face_depth ? splat_int(0) : o.known;
    const floats nearness =
        choose(comparable, o.nearness + 1e-5f * magnitude(o.nearness), splat(INFINITY));
    const float last_x = rect.right - rect.left - 1, last_y = rect.bottom - rect.top - 1;
    const ints left = truncated(clamped(o.left + (0.5f - rect.left), 0, last_x));
    const ints right = truncated(clamped(o.right - (0.5f + rect.left), 0, last_x));
    const ints top = truncated(clamped(o.top + (0.5f - rect.top), 0, last_y));
    const ints bottom = truncated(clamped(o.bottom - (0.5f + rect.top), 0, last_y));

    FOR_EACH_BIT (i, chosen)
        c->list[c->count++] = (candidate){shapes[i], clusters[i], o.depth[i], nearness[i], left[i],
                                          top[i],    right[i],    bottom[i],  whole[i]};
    if (c->count > MAX_CANDIDATES - LANES) {
        c->sink(c->list, c->count, c->context);
        c->count = 0;
    }
}

static void cull_clusters(culling *c, size_t number)
{
    const velo_shape *shape = &c->pass->shapes->items[number];
    const velo_clusters *clusters = &shape->mesh->clusters;
    const velo_mat4 to_view = velo_mat4_mul(c->pass->view, shape->to_world);
    for (uint32_t i = 0; i < clusters->count; i += LANES) {
        const spheres b = load_spheres(c, &clusters->spheres[i], &to_view, shape->stretch);
        const unsigned chosen = touching(c, &b, clusters->count - i);
        if (chosen)
            add_candidates(c, &b, chosen, splat_int((int)number), (int)i + lane_numbers());
    }
}

void velo_fast_cull(const velo_pass *pass, const velo_layer *layer, candidate_sink sink,
                    void *context)
{
    candidate *list = workspace_of(layer)->candidates;
    const velo_viewport *viewport = pass->viewport;
    culling c = {pass, layer, &viewport->cut, viewport->visible, sink, context, .list = list};
    for (size_t i = pass->first_shape; i < pass->end_shape; i += LANES) {
        const spheres b = load_spheres(&c, &pass->shapes->spheres[i], &pass->view, 1);
        unsigned small = 0; /* shapes of one cluster, whose sphere has now been tested */
        FOR_EACH_BIT (lane, touching(&c, &b, pass->end_shape - i)) {
            const velo_shape *shape = &pass->shapes->items[i + lane];
            if (!velo_pass_draws(pass, shape))
                continue;
            if (shape->mesh->clusters.count == 1)
                small |= 1u << lane;
            else
                cull_clusters(&c, i + lane);
        }
        if (small)
            add_candidates(&c, &b, small, (int)i + lane_numbers(), splat_int(0));
    }
    if (c.count > 0)
        sink(list, c.count, context);
}
