/* Takes a row for an angle of elevation. */
#include <velo/velo.h>

velo_vec3 velo_cylinder_ray(const velo_lens *lens, velo_vec2 pixel)
{
    const velo_extent p = lens->picture;
    const double yaw = p.left + (double)pixel.x / lens->width * (p.right - p.left);
    const double pitch = p.top + (double)pixel.y / lens->height * (p.bottom - p.top);
    return (velo_vec3){sin(yaw), tan(pitch), -cos(yaw)};
}
