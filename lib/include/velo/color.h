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

/* Decodes one channel, between 0 and 1. */
VELO_API float velo_srgb_to_linear(float srgb);

/* Encodes one channel, between 0 and 1. */
VELO_API float velo_linear_to_srgb(float linear);

/* ---- Arithmetic, which treats alpha like the other three ---- */

/* Two lights together. */
static inline velo_color velo_color_add(velo_color a, velo_color b)
{
    const velo_color sum = {a.r + b.r, a.g + b.g, a.b + b.b, a.a + b.a};
    return sum;
}

/* One colour as a filter for the other. */
static inline velo_color velo_color_mul(velo_color a, velo_color b)
{
    const velo_color product = {a.r * b.r, a.g * b.g, a.b * b.b, a.a * b.a};
    return product;
}

/* So many times a colour. */
static inline velo_color velo_color_scale(velo_color c, float factor)
{
    const velo_color scaled = {c.r * factor, c.g * factor, c.b * factor, c.a * factor};
    return scaled;
}

/* Gives a at t = 0 and b at t = 1. Two opaque colours mix to an opaque one. */
static inline velo_color velo_color_mix(velo_color a, velo_color b, float t)
{
    return velo_color_add(velo_color_scale(a, 1 - t), velo_color_scale(b, t));
}

#endif
