/* The screen, with the picture on it. Each of the observer's rays is intersected with the true
 * plane, cylinder or sphere, and the subject's lens tells what part of the picture is there. */
#include "image/color.h"
#include "image/rect.h"
#include "inspect/outside/outside.h"
#include "math/precise.h"

/* Its back is translucent, and it still shows faintly where the scene hides it. */
static const float back_opacity = 0.5f, hidden_opacity = 0.3f;

/* The depths at which a ray meets the side that faces the eye, and the back. NaN is a miss. */
typedef struct {
    float front, back;
} intersection;

static intersection intersect_screen(const velo_lens *lens, const velo_ray *ray)
{
    if (!velo_is_curved(lens->projection)) {
        const float depth = -(lens->screen + ray->origin.z) / ray->direction.z;
        return ray->direction.z < 0 ? (intersection){depth, NAN} : (intersection){NAN, depth};
    }
    /* |origin + depth x direction| = screen. A cylinder is the same without y. */
    velo_dvec3 origin = velo_widen(ray->origin), direction = velo_widen(ray->direction);
    if (!velo_traits(lens->projection)->spherical)
        origin.y = direction.y = 0;
    const double a = velo_dvec3_dot(direction, direction), b = velo_dvec3_dot(origin, direction);
    const double c = velo_dvec3_dot(origin, origin) - (double)lens->screen * lens->screen;
    if (!(b * b > a * c))
        return (intersection){NAN, NAN};
    const double root = sqrt(b * b - a * c);
    return (intersection){(float)((root - b) / a), (float)((-root - b) / a)};
}

bool velo_meets_screen(const velo_outside *view, const velo_ray *ray)
{
    const velo_lens *lens = &view->subject.lens;
    const float depth = intersect_screen(lens, ray).front;
    return depth > 0 && velo_extent_holds(view->subject.picture,
                                          velo_lens_on_screen(lens, velo_ray_point(ray, depth)));
}

/* Where the picture is clear, the screen is like smoked glass. */
static velo_color color_at(const velo_outside *view, velo_vec2 place, float sample_size)
{
    const velo_lens *lens = &view->subject.lens;
    const velo_extent picture = lens->picture;
    const velo_vec2 uv = {(place.x - picture.left) / (picture.right - picture.left),
                          (place.y - picture.bottom) / (picture.top - picture.bottom)};
    const float texel_size = (picture.right - picture.left) / view->picture.width *
                             velo_lens_divisor(lens, lens->screen);
    const float level = velo_max(log2f(sample_size / texel_size), 0);
    return velo_blend(velo_sample_trilinear(view->texture, level, uv, VELO_WRAP_CLAMP),
                      (velo_color){0.01f, 0.01f, 0.015f, 0.5f});
}

/* Blends one side of the screen over a sample. Returns whether it is there, in front of the scene.
 */
static bool lay_over(const velo_outside *view, const velo_layer *layer, size_t i,
                     const velo_ray *ray, float depth, float scene_depth, float opacity, int side)
{
    if (!(depth > view->lens.near_depth))
        return false;
    const velo_vec2 place = velo_lens_on_screen(&view->subject.lens, velo_ray_point(ray, depth));
    if (!velo_extent_holds(view->subject.picture, place))
        return false;
    const velo_color color = color_at(view, place, velo_outside_pixel_size(view, depth) / side);
    const bool shows = depth < scene_depth;
    const velo_color over = velo_color_scale(color, shows ? opacity : opacity * hidden_opacity);
    velo_layer_set_color(layer, i, velo_blend(over, velo_layer_color(layer, i)));
    return shows;
}

/* The samples that a box around the screen covers. */
static velo_rect bounds_of_screen(const velo_outside *view, const velo_layer *layer, int side)
{
    const velo_subject *subject = &view->subject;
    const float s = subject->lens.screen;
    velo_box box = {
        velo_point_at_place(&subject->lens, velo_extent_place(subject->picture, 0, 0), s),
        velo_point_at_place(&subject->lens, velo_extent_place(subject->picture, 1, 1), s)};
    if (velo_is_curved(subject->lens.projection))
        box = (velo_box){{-s, box.low.y, -s}, {s, box.high.y, s}};
    velo_box seen = velo_box_empty();
    for (int corner = 0; corner < 8; corner++) {
        velo_vec2 pixel;
        if (!velo_outside_project(view, velo_box_corner(box, corner), &pixel))
            return layer->rect;
        seen = velo_box_include(seen, velo_v3(pixel.x * side, pixel.y * side, 0));
    }
    const velo_rect all = layer->rect;
    return (velo_rect){velo_first_pixel_from(seen.low.x - 1, all.left, all.right),
                       velo_first_pixel_from(seen.low.y - 1, all.top, all.bottom),
                       velo_first_pixel_from(seen.high.x + 1, all.left, all.right),
                       velo_first_pixel_from(seen.high.y + 1, all.top, all.bottom)};
}

void velo_draw_screen(const velo_outside *view, const velo_layer *layer, int side)
{
    const velo_rect rect = bounds_of_screen(view, layer, side);
    const float step = 1.0f / side;
    for (int y = rect.top; y < rect.bottom; y++) {
        float *depths = view->depths + (size_t)(y / side) * (size_t)view->pixels.width;
        for (int x = rect.left; x < rect.right; x++) {
            const size_t i = velo_layer_index(layer, x, y);
            const velo_ray ray = velo_outside_ray(view, (x + 0.5f) * step, (y + 0.5f) * step);
            const intersection at = intersect_screen(&view->subject.lens, &ray);
            const float scene = velo_depth_of_nearness(&view->lens, layer->nearness[i]);
            /* A ray that meets both sides meets the back first. */
            if (lay_over(view, layer, i, &ray, at.front, scene, 1, side))
                depths[(int)(x * step)] = at.front;
            lay_over(view, layer, i, &ray, at.back, scene, back_opacity, side);
        }
    }
}
