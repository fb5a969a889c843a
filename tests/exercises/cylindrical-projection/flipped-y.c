/* Treats both coordinates alike. */
#include <velo/velo.h>

static float between(float from, float to, float share)
{
    return from + (to - from) * share;
}

velo_vec3 velo_cylinder_ray(const velo_lens *lens, velo_vec2 pixel)
{
    const float angle = between(lens->picture.left, lens->picture.right, pixel.x / lens->width);
    const float y = between(lens->picture.bottom, lens->picture.top, pixel.y / lens->height);
    return velo_v3(sinf(angle), y, -cosf(angle));
}
