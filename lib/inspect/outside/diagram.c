/* The lines of an outside view. Each is given by places on the screen and depths, and is
 * unprojected through the subject's lens. So the same code draws a pyramid, a box, a sector or a
 * ring. */
#include "image/rect.h"
#include "inspect/outside/outside.h"
#include "inspect/text/ink.h"

#include <stdio.h>

enum { CURVE_PIECES = 96, FADE_PIECES = 16, IMAGE_PIECES = 512 };
enum {
    WHITE = 0xffffff,
    FRUSTUM_COLOR = 0xd8ecff,
    NEAR_COLOR = 0x60f0a8,
    FAR_COLOR = 0xc8a8ff,
    ANGLE_COLOR = 0x58d0ff,
    RAY_COLOR = 0xffd830,
    BORDER_COLOR = 0x101420,
};

static const float rib_angle = VELO_PI / 6; /* between the faint lines that show a curve's form */
static const float depth_bias = 5; /* a line shows up to this many units behind a surface */

typedef struct {
    velo_outside *view;
    const velo_lens *lens; /* the subject's, or one that bends lines into an arc */
    float reach;           /* the depth by which an endless edge has faded out */
} diagram;

/* ---- Antialiased, depth-tested lines between points in the subject's view space ---- */

typedef struct {
    uint32_t color;
    float width;                   /* in the diagram's units */
    float opacity, hidden_opacity; /* the second is for where the scene or the screen is in front */
} line_style;

/* Takes one step for each column, or each row if the line is steep, as Wu's algorithm does. The
 * ends are in the observer's view space, and are cut square so that joined lines do not overlap. */
static void rasterize_line(const diagram *d, line_style style, velo_vec3 from, velo_vec3 to)
{
    const velo_outside *view = d->view;
    velo_vec2 ends[2] = {velo_lens_project(&view->lens, from), velo_lens_project(&view->lens, to)};
    const float nearness[2] = {velo_nearness_of_depth(&view->lens, -from.z),
                               velo_nearness_of_depth(&view->lens, -to.z)};
    const bool steep = fabsf(ends[1].y - ends[0].y) > fabsf(ends[1].x - ends[0].x);
    for (int i = 0; steep && i < 2; i++)
        ends[i] = velo_v2(ends[i].y, ends[i].x);
    const int a = ends[1].x < ends[0].x, b = !a;
    const double start = ends[a].x, length = ends[b].x - start;
    const double slope = ((double)ends[b].y - ends[a].y) / length;
    if (!isfinite(slope + start + length))
        return;

    const velo_pixels pixels = view->pixels;
    const int steps = steep ? pixels.height : pixels.width;
    const int breadth = steep ? pixels.width : pixels.height;
    const velo_ink ink = velo_ink_of(velo_color_hex(style.color));
    const double half = style.width * d->view->unit / 2 * sqrt(1 + slope * slope);
    const int end = velo_first_pixel_from(ends[b].x, 0, steps);
    for (int step = velo_first_pixel_from(start, 0, steps); step < end; step++) {
        const double along = step + 0.5 - start, middle = ends[a].y + slope * along;
        const double share = along / length;
        float depth = velo_depth_of_nearness(
            &view->lens, (float)(nearness[a] * (1 - share) + nearness[b] * share));
        depth -= depth_bias * d->view->unit * velo_outside_pixel_size(view, depth);

        const int last = velo_first_pixel_from(middle + half + 0.5, 0, breadth);
        for (int k = velo_first_pixel_from(middle - half - 0.5, 0, breadth); k < last; k++) {
            const int x = steep ? k : step, y = steep ? step : k;
            const double covered = fmin(middle + half, k + 1) - fmax(middle - half, k);
            const bool shows = depth < view->depths[(size_t)y * (size_t)pixels.width + x];
            const float opacity = shows ? style.opacity : style.hidden_opacity;
            velo_ink_pixel(velo_pixel_at(pixels, x, y), ink.rgba,
                           (int)(255 * velo_clamp((float)covered * opacity, 0, 1)));
        }
    }
}

static void draw_line(const diagram *d, line_style style, velo_vec3 from, velo_vec3 to)
{
    velo_vec3 a = velo_mat4_point(d->view->to_observer, from);
    velo_vec3 b = velo_mat4_point(d->view->to_observer, to);
    const float nearest = -d->view->lens.near_depth;
    if (a.z > nearest && b.z > nearest)
        return;
    if (a.z > nearest)
        a = velo_vec3_mix(a, b, (nearest - a.z) / (b.z - a.z));
    else if (b.z > nearest)
        b = velo_vec3_mix(b, a, (nearest - b.z) / (a.z - b.z));
    /* A dark border keeps a pale line clear of a pale scene. */
    const line_style border = {BORDER_COLOR, style.width + 1.6f, 0.4f * style.opacity,
                               0.3f * style.hidden_opacity};
    rasterize_line(d, border, a, b);
    rasterize_line(d, style, a, b);
}

/* A disc with a dark rim, which nothing hides. */
static void draw_dot(const diagram *d, uint32_t color, float width, velo_vec3 point)
{
    velo_vec2 at;
    if (!velo_outside_project(d->view, point, &at))
        return;
    const velo_pixels pixels = d->view->pixels;
    velo_overlay_line(pixels, at, at, (width + 2.4f) * d->view->unit, velo_color_hex(BORDER_COLOR));
    velo_overlay_line(pixels, at, at, width * d->view->unit, velo_color_hex(color));
}

/* ---- The frustum, the screen and the eye ---- */

static velo_vec3 point_at(const diagram *d, velo_extent extent, float across, float upward,
                          float depth)
{
    return velo_point_at_place(d->lens, velo_extent_place(extent, across, upward), depth);
}

static line_style faded(line_style style, float share)
{
    return (line_style){style.color, style.width, style.opacity * share,
                        style.hidden_opacity * share};
}

/* The line from the bottom left of an extent to its top right, at one depth. */
static void draw_curve(const diagram *d, line_style style, velo_extent span, float depth)
{
    const int pieces = velo_is_curved(d->lens->projection) ? CURVE_PIECES : 1;
    for (int i = 0; i < pieces; i++) {
        const float from = (float)i / pieces, to = (i + 1.0f) / pieces;
        draw_line(d, style, point_at(d, span, from, from, depth), point_at(d, span, to, to, depth));
    }
}

static bool is_full_circle(const diagram *d, velo_extent e)
{
    return velo_is_curved(d->lens->projection) && e.right - e.left > 1.999f * VELO_PI;
}

/* The number of panels that ribs divide an extent into. */
static int panels_of(const diagram *d, velo_extent e)
{
    return velo_is_curved(d->lens->projection) ? (int)ceilf((e.right - e.left) / rib_angle - 0.01f)
                                               : 1;
}

static void draw_outline(const diagram *d, line_style style, velo_extent e, float depth)
{
    draw_curve(d, style, (velo_extent){e.left, e.right, e.top, e.top}, depth);
    draw_curve(d, style, (velo_extent){e.left, e.right, e.bottom, e.bottom}, depth);
    draw_curve(d, style, (velo_extent){e.left, e.left, e.bottom, e.top}, depth);
    if (!is_full_circle(d, e))
        draw_curve(d, style, (velo_extent){e.right, e.right, e.bottom, e.top}, depth);
}

static void draw_ribs(const diagram *d, line_style style, velo_extent e, float depth)
{
    const int panels = panels_of(d, e);
    for (int i = 1; i < panels; i++) {
        const float x = velo_extent_place(e, (float)i / panels, 0).x;
        draw_curve(d, style, (velo_extent){x, x, e.bottom, e.top}, depth);
    }
}

/* A part of a ray. It is drawn in two, because a hybrid lens bends it at the screen. */
static void draw_ray(const diagram *d, line_style style, velo_vec2 place, float from, float to)
{
    const velo_vec3 bend =
        velo_point_at_place(d->lens, place, velo_clamp(d->lens->screen, from, to));
    draw_line(d, style, velo_point_at_place(d->lens, place, from), bend);
    draw_line(d, style, bend, velo_point_at_place(d->lens, place, to));
}

static void draw_edge(const diagram *d, line_style style, velo_vec2 place)
{
    const float screen = d->lens->screen, far_depth = d->lens->far_depth;
    draw_ray(d, style, place, 0, isfinite(far_depth) ? velo_max(far_depth, screen) : screen);
    for (int i = 0; isinf(far_depth) && i < FADE_PIECES; i++) {
        const float step = (d->reach - screen) / FADE_PIECES;
        draw_ray(d, faded(style, 1 - (float)i / FADE_PIECES), place, screen + i * step,
                 screen + (i + 1) * step);
    }
}

/* Adds a label that may point to the top, the bottom or a side of an extent. */
static void add_label(const diagram *d, const char *text, uint32_t color, velo_extent e,
                      float depth)
{
    static const velo_vec2 spots[VELO_LABEL_ANCHORS] = {
        {0.5f, 1}, {0.25f, 1}, {0.75f, 1}, {0, 1}, {1, 1}, {0, 0.5f}, {1, 0.5f}, {0.5f, 0}};
    velo_diagram_label *label = &d->view->labels[d->view->label_count++];
    *label = (velo_diagram_label){.color = color, .points = true};
    snprintf(label->text, sizeof label->text, "%s", text);
    for (int i = 0; i < VELO_LABEL_ANCHORS; i++)
        label->anchor_count +=
            velo_outside_project(d->view, point_at(d, e, spots[i].x, spots[i].y, depth),
                                 &label->anchors[label->anchor_count]);
}

static void draw_clip_plane(const diagram *d, const char *name, uint32_t color, float depth)
{
    const line_style style = {color, 1.5f, 1, 0.3f};
    draw_outline(d, style, d->view->subject.angle, depth);
    draw_ribs(d, faded(style, 0.35f), d->view->subject.angle, depth);
    add_label(d, name, color, d->view->subject.angle, depth);
}

static void draw_frustum(const diagram *d)
{
    const velo_extent angle = d->view->subject.angle;
    const line_style style = {FRUSTUM_COLOR, 1.2f, 0.9f, 0.16f};
    const int panels = panels_of(d, angle);
    const bool ring = is_full_circle(d, angle);
    for (int i = 0; i <= panels - ring; i++) {
        for (int top = 0; top < 2; top++) {
            const velo_vec2 place = velo_extent_place(angle, (float)i / panels, (float)top);
            if (!ring && (i == 0 || i == panels))
                draw_edge(d, style, place);
            else
                draw_ray(d, faded(style, 0.35f), place, 0, d->lens->screen);
        }
    }
    /* Parallel rays start from a rectangle, or from an axis. */
    if (!velo_is_perspective(d->lens->projection))
        draw_outline(d, style, angle, 0);
    /* The usual near plane is so close to the eye that it could not be told from it. */
    if (d->lens->near_depth > d->lens->screen / 16)
        draw_clip_plane(d, "near", NEAR_COLOR, d->lens->near_depth);
    if (isfinite(d->lens->far_depth))
        draw_clip_plane(d, "far", FAR_COLOR, d->lens->far_depth);
}

/* An arc about the eye, across the view angle. To a cylindrical lens it is a horizontal line. */
static void draw_angle(const diagram *d)
{
    const velo_lens *lens = d->lens;
    const bool curved = velo_is_curved(lens->projection);
    if (!curved && !velo_is_perspective(lens->projection))
        return;
    velo_lens cylinder = *lens;
    cylinder.projection = VELO_PROJECTION_CYLINDRICAL;
    const diagram arc = {d->view, &cylinder, d->reach};
    const velo_extent span = {curved ? lens->view.left : atanf(lens->view.left),
                              curved ? lens->view.right : atanf(lens->view.right), 0, 0};
    const line_style style = {ANGLE_COLOR, 1.5f, 1, 0.4f};
    const float radius = 0.4f * lens->screen;
    draw_curve(&arc, style, span, radius);
    for (int side = 0; side < 2 && !is_full_circle(&arc, span); side++)
        draw_ray(&arc, faded(style, 0.7f), velo_extent_place(span, (float)side, 0), 0, radius);
    char text[16];
    snprintf(text, sizeof text, "%.0f\xc2\xb0", velo_degrees(span.right - span.left));
    add_label(&arc, text, ANGLE_COLOR, span, radius);
}

/* The clipping rules go by the view angle, even where it is wider than the picture. */
static void draw_screen_outline(const diagram *d)
{
    const velo_extent view = d->lens->view, picture = d->lens->picture;
    const bool own = view.left == picture.left && view.right == picture.right &&
                     view.bottom == picture.bottom && view.top == picture.top;
    draw_outline(d, (line_style){WHITE, 1.8f, 1, 0.45f}, d->view->subject.picture, d->lens->screen);
    if (velo_traits(d->lens->projection)->spherical)
        draw_ribs(d, (line_style){WHITE, 1, 0.4f, 0.1f}, d->view->subject.picture, d->lens->screen);
    add_label(d, "screen", WHITE, d->view->subject.picture, d->lens->screen);
    if (own || !isfinite(view.right + view.top))
        return;
    draw_outline(d, (line_style){ANGLE_COLOR, 1.5f, 1, 0.4f}, view, d->lens->screen);
    add_label(d, "view angle", ANGLE_COLOR, view, d->lens->screen);
}

/* Where a point's ray meets the screen's surface. Returns whether the picture is there. */
static bool image_of(const diagram *d, velo_vec3 point, velo_vec3 *image)
{
    const velo_vec2 place = velo_lens_on_screen(d->lens, point);
    *image = velo_point_at_place(d->lens, place, d->lens->screen);
    return velo_lens_divisor(d->lens, velo_lens_depth(d->lens, point)) > 0 &&
           velo_extent_holds(d->view->subject.picture, place);
}

/* The image of an edge, which is bent on a curved screen, as far as it is in view. */
static void draw_image(const diagram *d, line_style style, velo_vec3 from, velo_vec3 to)
{
    velo_vec3 last = {0};
    bool was_in_view = false;
    for (int i = 0; i <= IMAGE_PIECES; i++) {
        const velo_vec3 point = velo_vec3_mix(from, to, (float)i / IMAGE_PIECES);
        velo_vec3 image;
        const bool in_view = image_of(d, point, &image) &&
                             velo_subject_region(&d->view->subject, d->view->subject.shown,
                                                 point) == VELO_REGION_INSIDE;
        if (in_view && was_in_view)
            draw_line(d, style, last, image);
        last = image;
        was_in_view = in_view;
    }
}

static void draw_vertex_ray(const diagram *d, velo_vec3 vertex)
{
    const line_style style = {RAY_COLOR, 1.3f, 1, 0.55f};
    const float depth = velo_lens_depth(d->lens, vertex), screen = d->lens->screen;
    velo_vec3 image;
    const bool pierces = image_of(d, vertex, &image);
    if (velo_lens_is_orthographic_at(d->lens, depth)) {
        draw_line(d, style, vertex, image);
        return;
    }
    /* From a vertex that is nearer than the screen, the ray goes on outward to reach it. */
    const float height = velo_traits(d->lens->projection)->axial ? vertex.y : 0;
    draw_line(d, style, pierces && depth < screen ? image : vertex, velo_v3(0, height, 0));
}

static void draw_triangle(const diagram *d, const velo_vec3 vertices[3])
{
    for (int i = 0; i < 3; i++) {
        const velo_vec3 next = vertices[(i + 1) % 3];
        draw_vertex_ray(d, vertices[i]);
        draw_line(d, (line_style){RAY_COLOR, 2.2f, 1, 0.5f}, vertices[i], next);
        draw_image(d, (line_style){RAY_COLOR, 1.8f, 1, 0.7f}, vertices[i], next);
    }
    for (int i = 0; i < 3; i++) {
        velo_vec3 image;
        draw_dot(d, RAY_COLOR, 4, vertices[i]);
        if (image_of(d, vertices[i], &image))
            draw_dot(d, WHITE, 4.5f, image);
    }
}

/* An eyeball, whose iris is turned the way that it looks. */
static void draw_eye(const diagram *d)
{
    const velo_vec3 origin = {0, 0, 0};
    velo_vec2 at;
    if (!velo_outside_project(d->view, origin, &at))
        return;
    const velo_vec3 gaze =
        velo_mat4_direction(d->view->to_observer, velo_v3(0, 0, -4 * d->view->unit));
    const velo_vec2 iris = {at.x + gaze.x, at.y - gaze.y};
    draw_dot(d, WHITE, 15, origin);
    velo_overlay_line(d->view->pixels, iris, iris, 8.5f * d->view->unit, velo_color_hex(0x2880d8));
    velo_overlay_line(d->view->pixels, iris, iris, 4 * d->view->unit, velo_color_hex(0x080c14));
    d->view->labels[0].anchors[d->view->labels[0].anchor_count++] = at;
}

void velo_draw_diagram(velo_outside *view)
{
    const velo_lens *lens = &view->subject.lens;
    const float distance = velo_vec3_length(velo_mat4_point(view->to_observer, velo_v3(0, 0, 0)));
    const diagram d = {view, lens, lens->screen + 2 * distance};
    view->unit = velo_max(sqrtf((float)view->pixels.width * view->pixels.height) / 600, 0.7f);
    view->labels[view->label_count++] =
        (velo_diagram_label){"eye", WHITE, .anchors = {{-INFINITY, -INFINITY}}};
    if (view->subject.angle.left < view->subject.angle.right &&
        view->subject.angle.bottom < view->subject.angle.top)
        draw_frustum(&d);
    draw_screen_outline(&d);
    draw_angle(&d);
    if (view->has_triangle)
        draw_triangle(&d, view->vertices);
    draw_eye(&d);
}
