/* Bringing coordinates, indices and levels within a texture. */
#ifndef VELO_PIPELINE_TEXEL_H
#define VELO_PIPELINE_TEXEL_H

#include "image/texture.h"
#include "math/scalar.h"

#include <math.h>

/* Brings a texture coordinate between 0 and 1. */
static inline float velo_wrap_coordinate(float coordinate, velo_wrap wrap)
{
    return velo_clamp(wrap == VELO_WRAP_REPEAT ? coordinate - floorf(coordinate) : coordinate, 0,
                      1);
}

static inline int velo_wrap_index(int index, int size, velo_wrap wrap)
{
    if (wrap != VELO_WRAP_REPEAT)
        return velo_clamp_int(index, 0, size - 1);
    const int rest = index % size;
    return rest < 0 ? rest + size : rest;
}

static inline int velo_last_level(const velo_texture *texture)
{
    return texture ? texture->level_count - 1 : 0;
}

static inline int velo_existing_level(const velo_texture *texture, int level)
{
    return velo_clamp_int(level, 0, velo_last_level(texture));
}

#endif
