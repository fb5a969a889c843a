/* Sample, between texels: mix the four whose centres surround the point. */
#include "pipeline/texel.h"

#include <velo/stages.h>

velo_color velo_sample_bilinear(const velo_texture *texture, int level, velo_vec2 uv,
                                velo_wrap wrap)
{
    /* A texel's colour belongs at its centre, half a texel in from its corner. */
    const float x = velo_wrap_coordinate(uv.x, wrap) * velo_mip_width(texture, level) - 0.5f;
    const float y = velo_wrap_coordinate(uv.y, wrap) * velo_mip_height(texture, level) - 0.5f;
    const int i = (int)floorf(x), j = (int)floorf(y);

    const velo_color below = velo_color_mix(velo_read_texel(texture, level, i, j, wrap),
                                            velo_read_texel(texture, level, i + 1, j, wrap), x - i);
    const velo_color above =
        velo_color_mix(velo_read_texel(texture, level, i, j + 1, wrap),
                       velo_read_texel(texture, level, i + 1, j + 1, wrap), x - i);
    return velo_color_mix(below, above, y - j);
}
