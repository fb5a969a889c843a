#include "inspect/outside/pen.h"

#include "inspect/text/ink.h"
#include "math/rect.h"

/* A line shows if it is no more than so many pixels' widths behind a surface. */
static const float slack = 5;

float velo_pen_unit(const velo_outside *view)
{
    return velo_max(sqrtf((float)view->pixels.width * view->pixels.height) / 600, 0.7f);
}

bool velo_pen_pixel(const velo_outside *view, velo_vec3 point, velo_vec2 *pixel)
{
    const velo_vec3 seen = velo_mat4_point(view->to_observer, point);
    *pixel = velo_lens_project(&view->lens, seen);
    return -seen.z >= view->lens.near_depth && isfinite(pixel->x + pixel->y);
}

/* A line on the pixels. It takes one step for each column, or for each row if it is steep. */
typedef struct {
    bool steep;
    double start, end;    /* along the axis of the steps */
    double across, slope; /* on the other axis: at the start, and the change in a step */
    float nearness[2];
} stroke;

static stroke stroke_between(const velo_lens *lens, velo_vec3 from, velo_vec3 to)
{
    velo_vec2 ends[2] = {velo_lens_project(lens, from), velo_lens_project(lens, to)};
    const float depths[2] = {-from.z, -to.z};
    stroke s = {.steep = fabsf(ends[1].y - ends[0].y) > fabsf(ends[1].x - ends[0].x)};
    for (int i = 0; s.steep && i < 2; i++)
        ends[i] = velo_v2(ends[i].y, ends[i].x);
    const int first = ends[1].x < ends[0].x, last = !first;
    s.start = ends[first].x;
    s.end = ends[last].x;
    s.across = ends[first].y;
    s.slope = (ends[last].y - s.across) / (s.end - s.start);
    const bool parallel = velo_traits(lens->projection)->orthographic;
    s.nearness[0] = parallel ? -depths[first] : 1 / depths[first];
    s.nearness[1] = parallel ? -depths[last] : 1 / depths[last];
    return s;
}

static void draw_stroke(const velo_outside *view, const stroke *s, velo_pen pen)
{
    const velo_pixels pixels = view->pixels;
    const int steps = s->steep ? pixels.height : pixels.width;
    const int breadth = s->steep ? pixels.width : pixels.height;
    const velo_ink ink = velo_ink_of(velo_color_hex(pen.color));
    const double half = pen.width * velo_pen_unit(view) / 2 * sqrt(1 + s->slope * s->slope);
    const int end = velo_first_pixel_from(s->end, 0, steps);
    for (int step = velo_first_pixel_from(s->start, 0, steps); step < end; step++) {
        const double along = step + 0.5 - s->start, middle = s->across + s->slope * along;
        const double share = along / (s->end - s->start);
        float depth = velo_depth_of_nearness(
            &view->lens, (float)(s->nearness[0] * (1 - share) + s->nearness[1] * share));
        depth -= slack * velo_pen_unit(view) * velo_outside_pixel_size(view, depth);

        const int last = velo_first_pixel_from(middle + half + 0.5, 0, breadth);
        for (int k = velo_first_pixel_from(middle - half - 0.5, 0, breadth); k < last; k++) {
            const int x = s->steep ? k : step, y = s->steep ? step : k;
            const double covered = fmin(middle + half, k + 1) - fmax(middle - half, k);
            const bool shows = depth < view->depths[(size_t)y * (size_t)pixels.width + x];
            const float opacity = shows ? pen.opacity : pen.hidden_opacity;
            velo_ink_pixel(velo_pixel_at(pixels, x, y), ink.rgba,
                           (int)(255 * velo_clamp((float)covered * opacity, 0, 1)));
        }
    }
}

void velo_pen_line(const velo_outside *view, velo_pen pen, velo_vec3 from, velo_vec3 to)
{
    velo_vec3 a = velo_mat4_point(view->to_observer, from);
    velo_vec3 b = velo_mat4_point(view->to_observer, to);
    const float nearest = -view->lens.near_depth;
    if (a.z > nearest && b.z > nearest)
        return;
    if (a.z > nearest)
        a = velo_vec3_mix(a, b, (nearest - a.z) / (b.z - a.z));
    else if (b.z > nearest)
        b = velo_vec3_mix(b, a, (nearest - b.z) / (a.z - b.z));

    const stroke s = stroke_between(&view->lens, a, b);
    if (!isfinite(s.slope + s.start + s.end))
        return;
    /* A dark border keeps a pale line clear of a pale scene. */
    draw_stroke(
        view, &s,
        (velo_pen){0x101420, pen.width + 1.6f, 0.4f * pen.opacity, 0.3f * pen.hidden_opacity});
    draw_stroke(view, &s, pen);
}

void velo_pen_dot(const velo_outside *view, uint32_t color, float width, velo_vec3 point)
{
    velo_vec2 pixel;
    if (!velo_pen_pixel(view, point, &pixel))
        return;
    const float unit = velo_pen_unit(view);
    velo_overlay_line(view->pixels, pixel, pixel, (width + 2.4f) * unit, velo_color_hex(0x101420));
    velo_overlay_line(view->pixels, pixel, pixel, width * unit, velo_color_hex(color));
}
