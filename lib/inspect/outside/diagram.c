/* The lines of an outside view. Each is first a line in (place, depth), which the subject's lens
 * then bends, so the same code draws a pyramid, a box, a wedge or a ring. */
#include "inspect/outside/pen.h"

#include <stdio.h>

enum { CURVE_PIECES = 96, FADE_PIECES = 16, IMAGE_PIECES = 512 };
enum {
    WHITE = 0xffffff,
    VOLUME_COLOR = 0xd8ecff,
    NEAR_COLOR = 0x60f0a8,
    FAR_COLOR = 0xc8a8ff,
    ANGLE_COLOR = 0x58d0ff,
    RAY_COLOR = 0xffd830,
};

static const float rib_angle = VELO_PI / 6; /* between the faint lines that show a curve's form */

typedef struct {
    const velo_outside *view;
    const velo_subject *subject;
    const velo_lens *lens;
    velo_labels *labels;
    float reach; /* the depth by which an endless edge has faded out */
} diagram;

static velo_vec3 point_at(const diagram *d, velo_extent extent, float across, float upward,
                          float depth)
{
    return velo_subject_point(d->subject, velo_extent_place(extent, across, upward), depth);
}

static velo_pen faded(velo_pen pen, float share)
{
    return (velo_pen){pen.color, pen.width, pen.opacity * share, pen.hidden_opacity * share};
}

/* The line from the bottom left of an extent to its top right, at one depth. */
static void draw_curve(const diagram *d, velo_pen pen, velo_extent span, float depth)
{
    const int pieces = velo_is_curved(d->lens->projection) ? CURVE_PIECES : 1;
    for (int i = 0; i < pieces; i++) {
        const float from = (float)i / pieces, to = (i + 1.0f) / pieces;
        velo_pen_line(d->view, pen, point_at(d, span, from, from, depth),
                      point_at(d, span, to, to, depth));
    }
}

static bool is_whole_turn(const diagram *d, velo_extent e)
{
    return velo_is_curved(d->lens->projection) && e.right - e.left > 1.999f * VELO_PI;
}

/* The number of panels that ribs divide an extent into. */
static int panels_of(const diagram *d, velo_extent e)
{
    return velo_is_curved(d->lens->projection) ? (int)ceilf((e.right - e.left) / rib_angle - 0.01f)
                                               : 1;
}

static void draw_frame(const diagram *d, velo_pen pen, velo_extent e, float depth)
{
    draw_curve(d, pen, (velo_extent){e.left, e.right, e.top, e.top}, depth);
    draw_curve(d, pen, (velo_extent){e.left, e.right, e.bottom, e.bottom}, depth);
    draw_curve(d, pen, (velo_extent){e.left, e.left, e.bottom, e.top}, depth);
    if (!is_whole_turn(d, e))
        draw_curve(d, pen, (velo_extent){e.right, e.right, e.bottom, e.top}, depth);
}

static void draw_ribs(const diagram *d, velo_pen pen, velo_extent e, float depth)
{
    const int panels = panels_of(d, e);
    for (int i = 1; i < panels; i++) {
        const float x = velo_extent_place(e, (float)i / panels, 0).x;
        draw_curve(d, pen, (velo_extent){x, x, e.bottom, e.top}, depth);
    }
}

/* A part of a ray. It is drawn in two, because a hybrid lens bends it at the screen. */
static void draw_ray(const diagram *d, velo_pen pen, velo_vec2 place, float from, float to)
{
    const velo_vec3 bend =
        velo_subject_point(d->subject, place, velo_clamp(d->lens->screen, from, to));
    velo_pen_line(d->view, pen, velo_subject_point(d->subject, place, from), bend);
    velo_pen_line(d->view, pen, bend, velo_subject_point(d->subject, place, to));
}

static void draw_edge(const diagram *d, velo_pen pen, velo_vec2 place)
{
    const float screen = d->lens->screen, far_depth = d->lens->far_depth;
    draw_ray(d, pen, place, 0, isfinite(far_depth) ? velo_max(far_depth, screen) : screen);
    for (int i = 0; isinf(far_depth) && i < FADE_PIECES; i++) {
        const float step = (d->reach - screen) / FADE_PIECES;
        draw_ray(d, faded(pen, 1 - (float)i / FADE_PIECES), place, screen + i * step,
                 screen + (i + 1) * step);
    }
}

/* Adds a label that may point to the top, the bottom or a side of an extent. */
static void add_label(const diagram *d, const char *text, uint32_t color, velo_extent e,
                      float depth)
{
    static const velo_vec2 spots[VELO_LABEL_ANCHORS] = {
        {0.5f, 1}, {0.25f, 1}, {0.75f, 1}, {0, 1}, {1, 1}, {0, 0.5f}, {1, 0.5f}, {0.5f, 0}};
    velo_label *label = &d->labels->items[d->labels->count++];
    *label = (velo_label){.color = color, .points = true};
    snprintf(label->text, sizeof label->text, "%s", text);
    for (int i = 0; i < VELO_LABEL_ANCHORS; i++)
        label->anchor_count +=
            velo_pen_pixel(d->view, point_at(d, e, spots[i].x, spots[i].y, depth),
                           &label->anchors[label->anchor_count]);
}

static void draw_limit(const diagram *d, const char *name, uint32_t color, float depth)
{
    const velo_pen pen = {color, 1.5f, 1, 0.3f};
    draw_frame(d, pen, d->subject->angle, depth);
    draw_ribs(d, faded(pen, 0.35f), d->subject->angle, depth);
    add_label(d, name, color, d->subject->angle, depth);
}

static void draw_volume(const diagram *d)
{
    const velo_extent angle = d->subject->angle;
    const velo_pen pen = {VOLUME_COLOR, 1.2f, 0.9f, 0.16f};
    const int panels = panels_of(d, angle);
    const bool ring = is_whole_turn(d, angle);
    for (int i = 0; i <= panels - ring; i++) {
        for (int top = 0; top < 2; top++) {
            const velo_vec2 place = velo_extent_place(angle, (float)i / panels, (float)top);
            if (!ring && (i == 0 || i == panels))
                draw_edge(d, pen, place);
            else
                draw_ray(d, faded(pen, 0.35f), place, 0, d->lens->screen);
        }
    }
    /* Parallel rays start from a rectangle, or from an axis. */
    if (!velo_is_perspective(d->lens->projection))
        draw_frame(d, pen, angle, 0);
    /* The usual near limit is so close to the eye that it could not be told from it. */
    if (d->lens->near_depth > d->lens->screen / 16)
        draw_limit(d, "near", NEAR_COLOR, d->lens->near_depth);
    if (isfinite(d->lens->far_depth))
        draw_limit(d, "far", FAR_COLOR, d->lens->far_depth);
}

/* An arc about the eye, across the whole of the view angle. */
static void draw_angle(const diagram *d)
{
    const velo_lens *lens = d->lens;
    const bool curved = velo_is_curved(lens->projection);
    if (!curved && lens->projection != VELO_PROJECTION_PLANAR)
        return;
    velo_subject round = *d->subject;
    round.lens.projection = VELO_PROJECTION_CYLINDRICAL;
    diagram arc = *d;
    arc.subject = &round;
    arc.lens = &round.lens;
    const velo_extent span = {curved ? lens->view.left : atanf(lens->view.left),
                              curved ? lens->view.right : atanf(lens->view.right), 0, 0};
    const velo_pen pen = {ANGLE_COLOR, 1.5f, 1, 0.4f};
    const float radius = 0.4f * lens->screen;
    draw_curve(&arc, pen, span, radius);
    for (int side = 0; side < 2 && !is_whole_turn(&arc, span); side++)
        draw_ray(&arc, faded(pen, 0.7f), velo_extent_place(span, (float)side, 0), 0, radius);
    char text[16];
    snprintf(text, sizeof text, "%.0f\xc2\xb0", velo_degrees(span.right - span.left));
    add_label(&arc, text, ANGLE_COLOR, span, radius);
}

/* The clipping rules go by the view angle, even where it is wider than the picture. */
static void draw_screen_frame(const diagram *d)
{
    const velo_extent view = d->lens->view, picture = d->lens->picture;
    const bool own = view.left == picture.left && view.right == picture.right &&
                     view.bottom == picture.bottom && view.top == picture.top;
    draw_frame(d, (velo_pen){WHITE, 1.8f, 1, 0.45f}, d->subject->picture, d->lens->screen);
    if (velo_traits(d->lens->projection)->spherical)
        draw_ribs(d, (velo_pen){WHITE, 1, 0.4f, 0.1f}, d->subject->picture, d->lens->screen);
    add_label(d, "screen", WHITE, d->subject->picture, d->lens->screen);
    if (own || !isfinite(view.right + view.top))
        return;
    draw_frame(d, (velo_pen){ANGLE_COLOR, 1.5f, 1, 0.4f}, view, d->lens->screen);
    add_label(d, "view angle", ANGLE_COLOR, view, d->lens->screen);
}

/* Where a point's ray meets the screen's surface. Returns whether the picture is there. */
static bool image_of(const diagram *d, velo_vec3 point, velo_vec3 *image)
{
    const velo_vec2 place = velo_lens_on_screen(d->lens, point);
    *image = velo_subject_point(d->subject, place, d->lens->screen);
    return velo_lens_divisor(d->lens, velo_lens_depth(d->lens, point)) > 0 &&
           velo_extent_holds(d->subject->picture, place);
}

/* The image of an edge, which is bent on a curved screen, as far as it is in view. */
static void draw_image(const diagram *d, velo_pen pen, velo_vec3 from, velo_vec3 to)
{
    velo_vec3 last = {0};
    bool was_in_view = false;
    for (int i = 0; i <= IMAGE_PIECES; i++) {
        const velo_vec3 point = velo_vec3_mix(from, to, (float)i / IMAGE_PIECES);
        velo_vec3 image;
        const bool in_view =
            image_of(d, point, &image) &&
            velo_subject_fate(d->subject, d->subject->shown, point) == VELO_FATE_KEPT;
        if (in_view && was_in_view)
            velo_pen_line(d->view, pen, last, image);
        last = image;
        was_in_view = in_view;
    }
}

static void draw_corner_ray(const diagram *d, velo_vec3 corner)
{
    const velo_pen pen = {RAY_COLOR, 1.3f, 1, 0.55f};
    const float depth = velo_lens_depth(d->lens, corner), screen = d->lens->screen;
    velo_vec3 image;
    const bool pierces = image_of(d, corner, &image);
    const velo_projection projection = d->lens->projection;
    if (velo_traits(projection)->orthographic ||
        (velo_traits(projection)->bends_at_screen && depth < screen)) {
        velo_pen_line(d->view, pen, corner, image);
        return;
    }
    /* From a corner that is nearer than the screen, the ray goes on outward to reach it. */
    const float height = velo_traits(projection)->axial ? corner.y : 0;
    velo_pen_line(d->view, pen, pierces && depth < screen ? image : corner, velo_v3(0, height, 0));
}

static void draw_triangle(const diagram *d, const velo_vec3 corners[3])
{
    for (int i = 0; i < 3; i++) {
        const velo_vec3 next = corners[(i + 1) % 3];
        draw_corner_ray(d, corners[i]);
        velo_pen_line(d->view, (velo_pen){RAY_COLOR, 2.2f, 1, 0.5f}, corners[i], next);
        draw_image(d, (velo_pen){RAY_COLOR, 1.8f, 1, 0.7f}, corners[i], next);
    }
    for (int i = 0; i < 3; i++) {
        velo_vec3 image;
        velo_pen_dot(d->view, RAY_COLOR, 4, corners[i]);
        if (image_of(d, corners[i], &image))
            velo_pen_dot(d->view, WHITE, 4.5f, image);
    }
}

/* An eyeball, whose iris is turned the way that it looks. */
static void draw_eye(const diagram *d)
{
    const velo_vec3 origin = {0, 0, 0};
    velo_vec2 at;
    if (!velo_pen_pixel(d->view, origin, &at))
        return;
    const float unit = velo_pen_unit(d->view);
    const velo_vec3 gaze = velo_mat4_direction(d->view->to_observer, velo_v3(0, 0, -4 * unit));
    const velo_vec2 iris = {at.x + gaze.x, at.y - gaze.y};
    velo_pen_dot(d->view, WHITE, 15, origin);
    velo_overlay_line(d->view->pixels, iris, iris, 8.5f * unit, velo_color_hex(0x2880d8));
    velo_overlay_line(d->view->pixels, iris, iris, 4 * unit, velo_color_hex(0x080c14));
    d->labels->eye = at;
    d->labels->items[0].anchors[d->labels->items[0].anchor_count++] = at;
}

void velo_draw_diagram(const velo_outside *view, velo_labels *labels)
{
    const velo_lens *lens = &view->subject.lens;
    const float distance = velo_vec3_length(velo_mat4_point(view->to_observer, velo_v3(0, 0, 0)));
    const diagram d = {view, &view->subject, lens, labels, lens->screen + 2 * distance};
    *labels = (velo_labels){.items = {{.text = "eye", .color = WHITE}},
                            .count = 1,
                            .eye = {-INFINITY, -INFINITY},
                            .unit = velo_pen_unit(view)};
    if (view->subject.angle.left < view->subject.angle.right &&
        view->subject.angle.bottom < view->subject.angle.top)
        draw_volume(&d);
    draw_screen_frame(&d);
    draw_angle(&d);
    if (view->has_triangle)
        draw_triangle(&d, view->corners);
    draw_eye(&d);
}
