/* Blending a colour into 8-bit pixels, for overlays. */
#ifndef VELO_INSPECT_TEXT_INK_H
#define VELO_INSPECT_TEXT_INK_H

#include "image/color.h"
#include "image/image.h"
#include "math/scalar.h"

#include <string.h>

typedef struct {
    uint8_t rgba[4]; /* as a pixel */
} velo_ink;

static inline velo_ink velo_ink_of(velo_color color)
{
    velo_ink ink;
    velo_color_to_pixel(velo_color_clamp(velo_premultiply(color)), ink.rgba);
    return ink;
}

/* `coverage` is the share of the pixel that gets ink, from 0 to 255. */
static inline void velo_ink_pixel(uint8_t *pixel, const uint8_t ink[4], int coverage)
{
    const int over = (ink[3] * coverage + 127) / 255;
    if (over == 255) {
        memcpy(pixel, ink, 4);
    } else if (over > 0) {
        /* Alpha is not premultiplied, so each colour is weighted by how much of it shows. */
        const int under = (pixel[3] * (255 - over) + 127) / 255, both = over + under;
        for (int i = 0; i < 3; i++) {
            const int sum = ink[i] * over + pixel[i] * under + both / 2;
            pixel[i] = (uint8_t)(both == 255 ? sum / 255 : sum / both); /* a constant is quicker */
        }
        pixel[3] = (uint8_t)both;
    }
}

/* Nearest-neighbour sampling: the texel under a pixel's centre, when a row of texels is stretched
 * over the pixels from `low` to `high`. */
static inline int velo_nearest_texel(int pixel, int low, int high, int texels)
{
    return (int)((2 * ((int64_t)pixel - low) + 1) * texels / (2 * ((int64_t)high - low)));
}

#endif
