/* The six projections, from a pixel to its ray. */
#include "lens/lens.h"

/* Each direction has the length that makes one step along it one unit of depth. */
velo_ray velo_lens_ray(const velo_lens *lens, velo_vec2 pixel)
{
    const double u = velo_lens_across(lens, pixel.x), v = velo_lens_upward(lens, pixel.y);
    switch (lens->projection) {
    case VELO_PROJECTION_PARALLEL:
        return (velo_ray){.origin = {u, v, 0}, .direction = {0, 0, -1}};
    case VELO_PROJECTION_CYLINDRICAL:
        return (velo_ray){.direction = velo_cylinder_ray(lens, pixel)};
    case VELO_PROJECTION_CYLINDRICAL_PARALLEL:
        return (velo_ray){.origin = {0, v, 0}, .direction = {sin(u), 0, -cos(u)}};
    case VELO_PROJECTION_SPHERICAL:
        return (velo_ray){.direction = {cos(v) * sin(u), sin(v), -cos(v) * cos(u)}};
    default:
        return (velo_ray){.direction = {u, v, -1}};
    }
}
