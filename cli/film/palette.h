/* Choosing the few colours that stand for all those of a film. */
#ifndef CLI_FILM_PALETTE_H
#define CLI_FILM_PALETTE_H

#include <velo/velo.h>

/* A GIF has 256 entries, and one is needed for "clear", or for "as in the frame before". */
enum { PALETTE_SIZE = 255 };

typedef struct {
    int count;                       /* at least 1 */
    uint8_t colors[PALETTE_SIZE][3]; /* from dark to light */
} palette;

/* Numbers of pixels, which stop at the most that they can hold. */
typedef struct {
    uint16_t total;
    uint8_t peak;     /* the most in any one frame */
    uint8_t in_frame; /* so far, in the frame that is being counted */
} color_count;

/* How often each sRGB colour was seen. Start from all zeros. Most of its pages are never written,
 * and so take no memory. */
typedef struct {
    color_count counts[1 << 24];
} histogram;

/* A GIF's pixel is either there or not. */
static inline bool is_solid(const uint8_t rgba[4])
{
    return rgba[3] >= 128;
}

static inline uint32_t packed_color(const uint8_t rgb[3])
{
    return (uint32_t)rgb[0] << 16 | (uint32_t)rgb[1] << 8 | rgb[2];
}

/* Takes one frame. */
void count_colors(histogram *seen, velo_pixels pixels);

/* If the colours are few enough, it has them all exactly. */
bool choose_palette(const histogram *seen, palette *chosen, velo_error *error);

/* ---- dither.c: showing any colour as a fine pattern of a palette's colours ---- */

enum { PATTERN_SIZE = 16, NEIGHBOURS = 24, REMEMBERED_BITS = 18 };

typedef struct {
    uint32_t color; /* packed, plus 1, so that 0 is none */
    uint8_t entries[PATTERN_SIZE];
} pattern;

/* Start from all zeros, and fill in the palette. */
typedef struct {
    palette palette;
    uint8_t neighbours[PALETTE_SIZE][NEIGHBOURS]; /* the entries nearest to each */
    pattern remembered[1 << REMEMBERED_BITS];
} ditherer;

void prepare_ditherer(ditherer *d);

/* Writes a byte for each pixel: `first_index` plus its entry, or 0 if it is clear. */
void dither(ditherer *d, velo_pixels pixels, int first_index, uint8_t *indices);

#endif
