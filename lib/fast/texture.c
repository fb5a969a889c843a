/* Sampling a texture. A texel is four 16-bit numbers, so a lane holds two of them, and they are
 * mixed as they are: twice as many to an instruction as floats would be. */
#include "image/texture.h"

#include "fast/stages.h"

typedef struct {
    ints red_green, blue_alpha;
} texels;

/* Each lane's mipmap. */
typedef struct {
    ints number;
    floats width, height; /* times 32768 */
    ints origin, stride;
} levels;

/* Where a bilinear sample lies: the lower left texel, and the way to the upper right one. */
typedef struct {
    lane_indices below, above;
    ints across, up;
} places;

INLINE levels levels_numbered(const velo_texture *texture, ints numbers)
{
    const quads q = fetch(texture->levels, sizeof(velo_level), numbers);
    return (levels){numbers, to_floats((ints)q.x << 15), to_floats((ints)q.y << 15), (ints)q.z,
                    (ints)q.w};
}

INLINE floats wrapped(floats coordinate, velo_wrap wrap)
{
    return clamped(wrap == VELO_WRAP_REPEAT ? coordinate - floored(coordinate) : coordinate, 0, 1);
}

/* A fraction of 32768, in both halves of each lane. */
INLINE ints both_halves(ints fraction)
{
    return fraction | fraction << 16;
}

INLINE texels mix_texels(texels a, texels b, ints t)
{
    return (texels){mix_shorts(a.red_green, b.red_green, t),
                    mix_shorts(a.blue_alpha, b.blue_alpha, t)};
}

/* A coordinate in texels with 15 bits of fraction, counted from the first texel's centre. To
 * repeat, it may run half a texel on into the border; to clamp, it stops short of that. */
INLINE ints fixed_point(floats coordinate, floats size, velo_wrap wrap)
{
    floats texel = coordinate * size - 16384;
    if (wrap == VELO_WRAP_CLAMP)
        texel = least(most(texel, splat(0)), size - 32768);
    return rounded(texel);
}

INLINE void find_places(places *p, const levels *level, floats u, floats v, velo_wrap wrap)
{
    const ints x = fixed_point(u, level->width, wrap), y = fixed_point(v, level->height, wrap);
    const ints below = level->origin + (y >> 15) * level->stride + (x >> 15);
    spill(&p->below, below);
    spill(&p->above, below + level->stride);
    p->across = both_halves(x & 32767);
    p->up = both_halves(y & 32767);
}

/* Sixteen bytes are a texel and its right neighbour. */
INLINE texels bilinear(const velo_texel *image, const places *p)
{
    const quads below = fetch_at(image, sizeof *image, p->below.at),
                above = fetch_at(image, sizeof *image, p->above.at);
    const texels left = mix_texels((texels){(ints)below.x, (ints)below.y},
                                   (texels){(ints)above.x, (ints)above.y}, p->up);
    const texels right = mix_texels((texels){(ints)below.z, (ints)below.w},
                                    (texels){(ints)above.z, (ints)above.w}, p->up);
    return mix_texels(left, right, p->across);
}

INLINE void multiply(colors *color, texels t, bool opaque)
{
    const floats alpha = to_floats(t.blue_alpha >> 16);
    /* Dividing by alpha undoes the premultiplication and the scale of 32767 together. */
    const floats k = opaque ? splat(1.0f / VELO_TEXEL_ONE) : keep(alpha > 0, 1 / alpha);
    color->r *= to_floats(t.red_green & 0xffff) * k;
    color->g *= to_floats(t.red_green >> 16) * k;
    color->b *= to_floats(t.blue_alpha & 0xffff) * k;
    if (!opaque)
        color->a *= alpha * (1.0f / VELO_TEXEL_ONE);
}

static void sample_nearest(const batch *b, surfaces *s, const velo_texture *texture, velo_wrap wrap)
{
    const velo_level size = texture->levels[0];
    const int edge =
        wrap == VELO_WRAP_CLAMP ? 1 : 0; /* a coordinate of 1 is otherwise the border */
    for (int i = 0; i < b->count; i++) {
        const floats x =
            least(wrapped(s->u[i], wrap) * (float)size.width, splat(size.width - edge));
        const floats y =
            least(wrapped(s->v[i], wrap) * (float)size.height, splat(size.height - edge));
        const quads q = fetch(texture->texels, sizeof(velo_texel),
                              size.origin + truncated(y) * size.stride + truncated(x));
        multiply(&s->color[i], (texels){(ints)q.x, (ints)q.y}, texture->kind == VELO_TEXELS_OPAQUE);
    }
}

typedef struct {
    places finer, coarser;
    ints between; /* from the finer level to the coarser */
    bool two_levels;
} lookup;

/* Each block's mip level, with 15 bits of fraction. */
static void find_levels(const batch *b, const surfaces *s, ints *restrict fixed)
{
    const float last = b->shape->material->texture->level_count - 1;
    const bool mipmapped = b->shape->material->filter == VELO_FILTER_TRILINEAR;
    for (int i = 0; i < b->count; i++)
        fixed[i] = mipmapped
                       ? rounded(clamped(16384 * rough_log2(s->footprint[i]), 0, 32768 * last))
                       : splat_int(0);
}

INLINE void plan_lookups(const batch *b, const surfaces *s, lookup *restrict lookups,
                         velo_wrap wrap)
{
    const velo_texture *texture = b->shape->material->texture;
    ints fixed[BATCH_BLOCKS];
    find_levels(b, s, fixed);
    levels finer = {.number = splat_int(-1)}, coarser = finer;
    for (int i = 0; i < b->count; i++) {
        const ints number = fixed[i] >> 15;
        if (!all(number == finer.number)) {
            finer = levels_numbered(texture, number);
            coarser = levels_numbered(texture,
                                      least_int(number + 1, splat_int(texture->level_count - 1)));
        }
        const floats u = wrapped(s->u[i], wrap), v = wrapped(s->v[i], wrap);
        find_places(&lookups[i].finer, &finer, u, v, wrap);
        prefetch_rows(texture->texels, sizeof(velo_texel), &lookups[i].finer.below,
                      finer.stride[0]);
        lookups[i].between = both_halves(fixed[i] & 32767);
        lookups[i].two_levels = !all(lookups[i].between == 0);
        if (lookups[i].two_levels)
            find_places(&lookups[i].coarser, &coarser, u, v, wrap);
    }
}

/* All addresses are worked out before any texel is fetched, so that many loads are under way at
 * once. */
static void sample_filtered(const batch *b, surfaces *s, const velo_texture *texture,
                            velo_wrap wrap)
{
    lookup lookups[BATCH_BLOCKS];
    if (wrap == VELO_WRAP_REPEAT)
        plan_lookups(b, s, lookups, VELO_WRAP_REPEAT);
    else
        plan_lookups(b, s, lookups, VELO_WRAP_CLAMP);

    const velo_texel *all_texels = texture->texels;
    const bool opaque = texture->kind == VELO_TEXELS_OPAQUE;
    for (int i = 0; i < b->count; i++) {
        texels t = bilinear(all_texels, &lookups[i].finer);
        if (lookups[i].two_levels)
            t = mix_texels(t, bilinear(all_texels, &lookups[i].coarser), lookups[i].between);
        multiply(&s->color[i], t, opaque);
    }
}

void velo_fast_texture(const batch *b, surfaces *s)
{
    const velo_material *material = b->shape->material;
    if (material->filter == VELO_FILTER_NEAREST)
        sample_nearest(b, s, material->texture, material->wrap);
    else
        sample_filtered(b, s, material->texture, material->wrap);
}
