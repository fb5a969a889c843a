/* In floats, by turning the point straight ahead about the axis. */
#include <velo/velo.h>

velo_vec3 velo_cylinder_ray(const velo_lens *lens, velo_vec2 pixel)
{
    const velo_extent p = lens->picture;
    const float bearing = p.left + pixel.x * (p.right - p.left) / lens->width;
    const float height = p.top - pixel.y * (p.top - p.bottom) / lens->height;
    return velo_mat4_direction(velo_mat4_rotation(velo_v3(0, -1, 0), bearing),
                               velo_v3(0, height, -1));
}
