/* Reading one texel, wherever it is asked for. */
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
    return wrap == VELO_WRAP_REPEAT ? (index + size) % size : velo_clamp_int(index, 0, size - 1);
}

static inline int velo_existing_level(const velo_texture *texture, int level)
{
    return velo_clamp_int(level, 0, texture->level_count - 1);
}

static inline velo_color velo_read_texel(const velo_texture *texture, int level, int x, int y,
                                         velo_wrap wrap)
{
    const velo_level *map = &texture->levels[level];
    return velo_texel_color(*velo_texel_at(texture, level, velo_wrap_index(x, map->width, wrap),
                                           velo_wrap_index(y, map->height, wrap)));
}

#endif
