/* Sample: the colour of a texture at a point, within one mipmap. */
#include "image/color.h"
#include "pipeline/texel.h"

#include <velo/stages.h>

int velo_mip_width(const velo_texture *texture, int level)
{
    return texture ? texture->levels[velo_existing_level(texture, level)].width : 1;
}

int velo_mip_height(const velo_texture *texture, int level)
{
    return texture ? texture->levels[velo_existing_level(texture, level)].height : 1;
}

velo_color velo_read_texel(const velo_texture *texture, int level, int x, int y, velo_wrap wrap)
{
    if (!texture)
        return VELO_WHITE;
    x = velo_wrap_index(x, velo_mip_width(texture, level), wrap);
    y = velo_wrap_index(y, velo_mip_height(texture, level), wrap);
    return velo_texel_color(*velo_texel_at(texture, velo_existing_level(texture, level), x, y));
}

velo_color velo_sample_nearest(const velo_texture *texture, int level, velo_vec2 uv, velo_wrap wrap)
{
    const float x = velo_wrap_coordinate(uv.x, wrap) * velo_mip_width(texture, level);
    const float y = velo_wrap_coordinate(uv.y, wrap) * velo_mip_height(texture, level);
    return velo_read_texel(texture, level, (int)x, (int)y, wrap);
}
