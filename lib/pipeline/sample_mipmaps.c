/* Sample, between mipmaps: where a pixel covers many texels, read a level of their averages. */
#include "pipeline/texel.h"

#include <velo/stages.h>

/* Texels double in size from level to level, so the level is a logarithm. */
float velo_mip_level(const velo_texture *texture, velo_vec2 uv_dx, velo_vec2 uv_dy)
{
    const float width = velo_mip_width(texture, 0), height = velo_mip_height(texture, 0);
    const float across = velo_vec3_length(velo_v3(uv_dx.x * width, uv_dx.y * height, 0));
    const float down = velo_vec3_length(velo_v3(uv_dy.x * width, uv_dy.y * height, 0));
    return velo_clamp(log2f(velo_max(across, down)), 0, velo_last_level(texture));
}

velo_color velo_sample_trilinear(const velo_texture *texture, float level, velo_vec2 uv,
                                 velo_wrap wrap)
{
    level = velo_clamp(level, 0, velo_last_level(texture));
    const int finer = (int)level;
    return velo_color_mix(velo_sample_bilinear(texture, finer, uv, wrap),
                          velo_sample_bilinear(texture, finer + 1, uv, wrap), level - finer);
}
