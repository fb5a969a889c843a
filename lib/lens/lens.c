/* The six projections, from a point to its pixel. */
#include "lens/lens.h"

#include "base/error.h"
#include "math/rect.h"
#include "scene/scene.h"

bool velo_lens_from_camera(const velo_camera *camera, int width, int height, velo_lens *lens,
                           velo_error *error)
{
    if (!velo_require(lens, error) || !velo_require(camera, error) ||
        !velo_check_camera(camera, width, height, error))
        return false;
    const velo_extent picture = velo_camera_picture(camera, width, height);
    *lens = (velo_lens){.projection = camera->projection,
                        .width = width,
                        .height = height,
                        .picture = picture,
                        .view = velo_camera_view(camera, picture),
                        .near_depth = camera->near_depth,
                        .far_depth = camera->far_depth,
                        .screen = camera->screen};
    return true;
}

static float distance_from_axis(velo_vec3 point)
{
    return velo_vec3_length(velo_v3(point.x, 0, point.z));
}

float velo_lens_depth(const velo_lens *lens, velo_vec3 point)
{
    if (lens->projection == VELO_PROJECTION_SPHERICAL)
        return velo_vec3_length(point);
    return velo_is_curved(lens->projection) ? distance_from_axis(point) : -point.z;
}

float velo_lens_divisor(const velo_lens *lens, float depth)
{
    if (lens->projection == VELO_PROJECTION_PARALLEL)
        return 1;
    return lens->projection == VELO_PROJECTION_HYBRID ? velo_max(depth, lens->screen) : depth;
}

float velo_depth_of_nearness(const velo_lens *lens, float nearness)
{
    if (lens->projection == VELO_PROJECTION_PARALLEL || nearness == -INFINITY)
        return -nearness;
    const float s = lens->screen;
    const bool before_screen = lens->projection == VELO_PROJECTION_HYBRID && nearness * s > 1;
    return before_screen ? s * (2 - nearness * s) : 1 / nearness;
}

velo_vec2 velo_lens_on_screen(const velo_lens *lens, velo_vec3 point)
{
    if (!velo_is_curved(lens->projection)) {
        const float divisor = velo_lens_divisor(lens, -point.z);
        return velo_v2(point.x / divisor, point.y / divisor);
    }
    const float bearing = atan2f(point.x, -point.z);
    switch (lens->projection) {
    case VELO_PROJECTION_CYLINDRICAL:
        return velo_v2(bearing, point.y / distance_from_axis(point));
    case VELO_PROJECTION_SPHERICAL:
        return velo_v2(bearing, atan2f(point.y, distance_from_axis(point)));
    default:
        return velo_v2(bearing, point.y);
    }
}

velo_vec2 velo_lens_project(const velo_lens *lens, velo_vec3 point)
{
    const velo_vec2 place = velo_lens_on_screen(lens, point);
    return velo_v2((float)velo_lens_column(lens, place.x), (float)velo_lens_row(lens, place.y));
}

velo_vec3 velo_lens_to_eye(const velo_lens *lens, velo_vec3 point)
{
    if (lens->projection == VELO_PROJECTION_PARALLEL ||
        (lens->projection == VELO_PROJECTION_HYBRID && -point.z < lens->screen))
        return velo_v3(0, 0, 1);
    if (lens->projection == VELO_PROJECTION_CYLINDRICAL_PARALLEL)
        point.y = 0;
    return velo_vec3_unit(velo_vec3_scale(point, -1));
}

velo_vec3 velo_lens_unproject(const velo_lens *lens, velo_vec2 pixel, float depth)
{
    const velo_ray ray = velo_lens_ray(lens, pixel);
    if (lens->projection == VELO_PROJECTION_HYBRID && depth < lens->screen)
        return velo_v3(ray.direction.x * lens->screen, ray.direction.y * lens->screen, -depth);
    return velo_vec3_add(ray.origin, velo_vec3_scale(ray.direction, depth));
}

velo_rect velo_lens_visible(const velo_lens *lens)
{
    /* A sphere ends at its poles, even if the picture goes on. */
    const float pole = lens->projection == VELO_PROJECTION_SPHERICAL ? VELO_PI / 2 : INFINITY;
    const float top = velo_min(lens->view.top, pole), bottom = velo_max(lens->view.bottom, -pole);
    return (velo_rect){
        velo_first_pixel_from(velo_lens_column(lens, lens->view.left), 0, lens->width),
        velo_first_pixel_from(velo_lens_row(lens, top), 0, lens->height),
        velo_first_pixel_from(velo_lens_column(lens, lens->view.right), 0, lens->width),
        velo_first_pixel_from(velo_lens_row(lens, bottom), 0, lens->height)};
}
