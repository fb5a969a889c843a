/* Picking: converting between pixels and world space, to find what the pointer is on or where a
 * label belongs. */
#ifndef VELO_PICKING_H
#define VELO_PICKING_H

#include <velo/stages.h>

/* A camera's lens and view matrices, for one size of picture. A pointer to one must not be NULL. */
typedef struct {
    velo_lens lens;
    velo_mat4 to_view, to_world;
} velo_viewfinder;

/* Fails if the camera is invalid, or has auto_frame set. For such a camera, or one that moves on
 * tracks, pass what velo_scene_place_camera gives. */
VELO_API bool velo_viewfinder_from_camera(const velo_camera *camera, int width, int height,
                                          velo_viewfinder *finder, velo_error *error);

/* Projects a point in world space to its pixel, which may be outside the picture. Returns false,
 * and leaves *pixel alone, if the point's depth is less than near_depth. With a flat screen, that
 * includes everything behind the camera. */
VELO_API bool velo_viewfinder_project(const velo_viewfinder *finder, velo_vec3 point,
                                      velo_vec2 *pixel);

/* Unprojects a pixel into the ray of points that appear there: velo_lens_ray in world space. */
VELO_API velo_ray velo_viewfinder_ray(const velo_viewfinder *finder, velo_vec2 pixel);

/* Intersects a ray with the plane through a point, with a normal of any length. Returns false, and
 * leaves *hit alone, if the ray is parallel to the plane or points away from it. */
VELO_API bool velo_ray_meets_plane(velo_ray ray, velo_vec3 point, velo_vec3 normal, velo_vec3 *hit);

#endif
