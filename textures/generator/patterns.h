/* The textures. */
#ifndef TEXTURES_PATTERNS_H
#define TEXTURES_PATTERNS_H

#include <velo/velo.h>

typedef struct {
    const char *file;
    int width, height;
    velo_color (*color_at)(float u, float v);
    bool cut_out; /* every texel is to be fully clear or fully opaque */
} pattern;

/* sky.c */
velo_color lake(float u, float v);

/* Up to one without a file. */
extern const pattern patterns[];

#endif
