/* Cylindrical projection, from a pixel to its ray. */
#include "lens/lens.h"

/* The picture is a cylinder of radius 1 round the eye, unrolled. So a column is an angle about the
 * axis, and a row is a height on the side. */
velo_vec3 velo_cylinder_ray(const velo_lens *lens, velo_vec2 pixel)
{
    const double bearing = velo_lens_across(lens, pixel.x);
    const double height = velo_lens_upward(lens, pixel.y);
    return (velo_vec3){sin(bearing), height, -cos(bearing)};
}
