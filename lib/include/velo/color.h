/* Colours. velo computes in linear light, where twice the number is twice the light. Screens,
 * image files and colour pickers use sRGB, which spends more of its 256 steps on dark shades. */
#ifndef VELO_COLOR_H
#define VELO_COLOR_H

#include <velo/api.h>

/* Linear light, and alpha from 0 (clear) to 1 (opaque). Alpha is straight, except where a
 * declaration says "premultiplied": there r, g and b have already been multiplied by it. */
typedef struct {
    float r, g, b, a;
} velo_color;

/* An opaque colour from sRGB, written as 0xrrggbb. */
VELO_API velo_color velo_color_hex(uint32_t rrggbb);

/* An opaque colour from sRGB values between 0 and 1. */
VELO_API velo_color velo_color_srgb(float r, float g, float b);

/* One channel, between 0 and 1. */
VELO_API float velo_srgb_to_linear(float srgb);
VELO_API float velo_linear_to_srgb(float linear);

#endif
