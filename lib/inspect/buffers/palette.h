/* False colours. They stand for numbers and not for light, so they are kept and mixed as sRGB
 * bytes, written 0xrrggbb. */
#ifndef VELO_INSPECT_BUFFERS_PALETTE_H
#define VELO_INSPECT_BUFFERS_PALETTE_H

#include "inspect/text/ink.h"

typedef uint32_t velo_rgb;

enum { VELO_RGB_NOTHING = 0x14161c, VELO_STEP_COLORS = 8 };

static inline velo_ink velo_rgb_ink(velo_rgb rgb)
{
    return (velo_ink){{rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255, 255}};
}

static inline void velo_rgb_put(uint8_t *pixel, velo_rgb rgb)
{
    memcpy(pixel, velo_rgb_ink(rgb).rgba, 4);
}

/* Gives a at t = 0 and b at t = 1. */
static inline velo_rgb velo_rgb_mix(velo_rgb a, velo_rgb b, float t)
{
    const uint32_t over = (uint32_t)(t * 256 + 0.5f), under = 256 - over;
    return (((a & 0xff00ff) * under + (b & 0xff00ff) * over + 0x800080) >> 8 & 0xff00ff) |
           (((a & 0xff00) * under + (b & 0xff00) * over + 0x8000) >> 8 & 0xff00);
}

/* Each channel is from 0 to 1. */
velo_rgb velo_rgb_of(float red, float green, float blue);

/* A pixel, laid over VELO_RGB_NOTHING. */
velo_rgb velo_rgb_of_pixel(const uint8_t *pixel);

void velo_rgb_fill(velo_pixels pixels, velo_rect rect, velo_rgb rgb);

/* From pale yellow at 0 to dark blue at 1, darker all the way. */
velo_rgb velo_ramp_color(float t);

/* Colours that are easily told apart, from cold at 0 to hot. Higher steps get the last. */
velo_rgb velo_step_color(int step);

/* Bits that have nothing in common with those of the next number. */
uint32_t velo_scramble(uint32_t number);

#endif
