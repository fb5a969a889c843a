/* Mipmaps and filters. */
#include "oracle/oracle.h"

/* How much of texel `fine` lies in texel `coarse`, as a share of the latter, along one axis. */
static double overlap(int fine, int fine_count, int coarse, int coarse_count)
{
    const double size = (double)coarse_count / fine_count;
    return fmax(0, fmin((fine + 1) * size, coarse + 1) - fmax(fine * size, coarse));
}

static void halve(const mip_level *fine, mip_level *coarse)
{
    coarse->width = fine->width > 1 ? fine->width / 2 : 1;
    coarse->height = fine->height > 1 ? fine->height / 2 : 1;
    for (int i = 0; i < coarse->width * coarse->height; i++) {
        paint sum = {0};
        for (int y = 0; y < fine->height; y++) {
            const double tall = overlap(y, fine->height, i / coarse->width, coarse->height);
            for (int x = 0; tall > 0 && x < fine->width; x++)
                sum = add_paint(sum, fine->texels[y * fine->width + x],
                                tall * overlap(x, fine->width, i % coarse->width, coarse->width));
        }
        coarse->texels[i] = sum;
    }
}

paint decode_texel(uint32_t rgba)
{
    const double alpha = (rgba & 255) / 255.0;
    const vec rgb = {decode_srgb((rgba >> 24) / 255.0), decode_srgb((rgba >> 16 & 255) / 255.0),
                     decode_srgb((rgba >> 8 & 255) / 255.0)};
    return (paint){scale(rgb, alpha), alpha};
}

void build_mip_chain(const known_texture *source, mip_chain *chain)
{
    mip_level *level = chain->levels;
    level->width = source->width;
    level->height = source->height;
    for (int i = 0; i < source->width * source->height; i++) {
        const int row = source->height - 1 - i / source->width;
        const paint texel = decode_texel(source->texels[i]);
        level->texels[row * source->width + i % source->width] = texel;
        chain->has_holes |= texel.alpha < 0.5;
        chain->has_partial_alpha |= texel.alpha > 0 && texel.alpha < 1;
    }
    for (chain->count = 1; level->width > 1 || level->height > 1; chain->count++, level++)
        halve(level, level + 1);
}

static int wrapped(double place, int count, velo_wrap wrap)
{
    const double whole = floor(place);
    return (int)(wrap == VELO_WRAP_CLAMP ? fmin(fmax(whole, 0), count - 1)
                                         : whole - count * floor(whole / count));
}

static paint texel_at(const mip_level *level, double x, double y, velo_wrap wrap)
{
    return level
        ->texels[wrapped(y, level->height, wrap) * level->width + wrapped(x, level->width, wrap)];
}

static paint bilinear(const mip_level *level, vec uv, velo_wrap wrap)
{
    const double x = uv.x * level->width - 0.5, y = uv.y * level->height - 0.5;
    paint rows[2];
    for (int i = 0; i < 2; i++)
        rows[i] = mix_paint(texel_at(level, x, y + i, wrap), texel_at(level, x + 1, y + i, wrap),
                            x - floor(x));
    return mix_paint(rows[0], rows[1], y - floor(y));
}

paint look_up(const mip_chain *chain, const velo_material *material, vec uv, double footprint)
{
    const mip_level *full = chain->levels;
    if (material->filter == VELO_FILTER_NEAREST)
        return texel_at(full, uv.x * full->width, uv.y * full->height, material->wrap);
    if (material->filter == VELO_FILTER_BILINEAR || footprint <= 1)
        return bilinear(full, uv, material->wrap);
    const double level = fmin(log2(footprint), chain->count - 1);
    return mix_paint(bilinear(full + (int)floor(level), uv, material->wrap),
                     bilinear(full + (int)ceil(level), uv, material->wrap), level - floor(level));
}
