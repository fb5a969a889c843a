/* Thinks in degrees, and hands them to sin and cos. */
#include <velo/velo.h>

velo_vec3 velo_cylinder_ray(const velo_lens *lens, velo_vec2 pixel)
{
    const float left = velo_degrees(lens->picture.left), right = velo_degrees(lens->picture.right);
    const float angle = left + (right - left) * pixel.x / lens->width;
    const float down = pixel.y / lens->height;
    const float y = (1 - down) * lens->picture.top + down * lens->picture.bottom;
    return velo_v3(sinf(angle), y, -cosf(angle));
}
