/* Picking: from a point in the world to its pixel, and from a pixel to its ray in the world. */
#include "base/error.h"

#include <velo/picking.h>

bool velo_viewfinder_from_camera(const velo_camera *camera, int width, int height,
                                 velo_viewfinder *finder, velo_error *error)
{
    velo_lens lens;
    if (!velo_require(finder, error) || !velo_lens_from_camera(camera, width, height, &lens, error))
        return false;
    if (camera->auto_frame)
        return velo_fail(error, VELO_ERROR_INVALID,
                         "a camera with auto_frame has no place yet; call velo_camera_look_at, or "
                         "use the one from velo_scene_place_camera");
    const velo_mat4 to_view = velo_mat4_look_at(camera->eye, camera->target, camera->up);

    /* The transpose undoes a rotation, and the origin of view space is the eye. */
    velo_mat4 to_world = velo_mat4_translation(camera->eye);
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            to_world.m[row][column] = to_view.m[column][row];
    *finder = (velo_viewfinder){lens, to_view, to_world};
    return true;
}

bool velo_viewfinder_project(const velo_viewfinder *finder, velo_vec3 point, velo_vec2 *pixel)
{
    const velo_vec3 seen = velo_mat4_point(finder->to_view, point);
    const bool ahead = velo_lens_depth(&finder->lens, seen) >= finder->lens.near_depth;
    if (ahead)
        *pixel = velo_lens_project(&finder->lens, seen);
    return ahead;
}

velo_ray velo_viewfinder_ray(const velo_viewfinder *finder, velo_vec2 pixel)
{
    const velo_ray ray = velo_lens_ray(&finder->lens, pixel);
    return (velo_ray){velo_mat4_point(finder->to_world, ray.origin),
                      velo_mat4_direction(finder->to_world, ray.direction)};
}

/* Solves (origin + t direction - point) . normal = 0 for t. */
bool velo_ray_meets_plane(velo_ray ray, velo_vec3 point, velo_vec3 normal, velo_vec3 *hit)
{
    const float t = velo_vec3_dot(velo_vec3_sub(point, ray.origin), normal) /
                    velo_vec3_dot(ray.direction, normal);
    const bool meets = isfinite(t) && t >= 0;
    if (meets)
        *hit = velo_vec3_add(ray.origin, velo_vec3_scale(ray.direction, t));
    return meets;
}
