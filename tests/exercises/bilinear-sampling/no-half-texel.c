/* Puts each texel's colour at its corner. */
#include <velo/velo.h>

static velo_color lerp(velo_color a, velo_color b, float t)
{
    return (velo_color){a.r + t * (b.r - a.r), a.g + t * (b.g - a.g), a.b + t * (b.b - a.b),
                        a.a + t * (b.a - a.a)};
}

velo_color velo_sample_bilinear(const velo_texture *texture, int level, velo_vec2 uv,
                                velo_wrap wrap)
{
    const float u = uv.x * velo_mip_width(texture, level),
                v = uv.y * velo_mip_height(texture, level);
    const int x = (int)floorf(u), y = (int)floorf(v);
    velo_color columns[2];
    for (int i = 0; i < 2; i++)
        columns[i] = lerp(velo_read_texel(texture, level, x + i, y, wrap),
                          velo_read_texel(texture, level, x + i, y + 1, wrap), v - y);
    return lerp(columns[0], columns[1], u - x);
}
