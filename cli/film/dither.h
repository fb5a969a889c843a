/* Showing any colour as a fine pattern of a palette's colours. */
#ifndef CLI_FILM_DITHER_H
#define CLI_FILM_DITHER_H

#include "film/palette.h"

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
