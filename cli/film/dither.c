/* Each colour gets 16 entries whose mean is that colour, and a pixel's place picks one of them. A
 * pixel thus depends on nothing but its colour and its place, and what stands still in a film
 * stays still. Error diffusion would make it shimmer whenever anything else moved. */
#include "film/palette.h"

#include <limits.h>

/* Bayer's order, in which any first few of the 16 places are evenly spread. */
static const uint8_t order[4][4] = {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};

static int squared_distance(const uint8_t entry[3], const int rgb[3])
{
    const int r = entry[0] - rgb[0], g = entry[1] - rgb[1], b = entry[2] - rgb[2];
    return r * r + g * g + b * b;
}

/* An entry's distance and its number in one, so that the least of these names the nearest. */
static int rank_of(const palette *p, int entry, const int rgb[3])
{
    return squared_distance(p->colors[entry], rgb) * 256 + entry;
}

/* The least rank above `above`, or `above` if there is none. */
static int next_rank(const palette *p, const int rgb[3], int above)
{
    int least = INT_MAX;
    for (int i = 0; i < p->count; i++) {
        const int rank = rank_of(p, i, rgb);
        least = rank > above && rank < least ? rank : least;
    }
    return least == INT_MAX ? above : least;
}

void prepare_ditherer(ditherer *d)
{
    for (int i = 0; i < d->palette.count; i++) {
        const uint8_t *entry = d->palette.colors[i];
        const int rgb[3] = {entry[0], entry[1], entry[2]};
        for (int n = 0, rank = -1; n < NEIGHBOURS; n++) {
            rank = next_rank(&d->palette, rgb, rank);
            d->neighbours[i][n] = rank % 256;
        }
    }
}

static int nearest_among(const palette *p, const uint8_t entries[NEIGHBOURS], const int rgb[3])
{
    int least = INT_MAX;
    for (int i = 0; i < NEIGHBOURS; i++) {
        const int rank = rank_of(p, entries[i], rgb);
        least = rank < least ? rank : least;
    }
    return least % 256;
}

/* Each choice aims past the colour, to make up for how far the choices before it fell short. It
 * aims only half as far as it might, which keeps distant colours from showing up as specks. */
static void make_pattern(const ditherer *d, const uint8_t color[3], uint8_t entries[PATTERN_SIZE])
{
    int aim[3] = {color[0], color[1], color[2]}, shortfall[3] = {0};
    const uint8_t *nearby = d->neighbours[next_rank(&d->palette, aim, -1) % 256];
    for (int i = 0; i < PATTERN_SIZE; i++) {
        const int entry = nearest_among(&d->palette, nearby, aim);
        for (int c = 0; c < 3; c++) {
            shortfall[c] += color[c] - d->palette.colors[entry][c];
            const int wanted = color[c] + shortfall[c] / 2;
            aim[c] = wanted < 0 ? 0 : wanted > 255 ? 255 : wanted;
        }
        /* Kept from dark to light, so that like colours get like patterns. */
        int place = i;
        for (; place > 0 && entries[place - 1] > entry; place--)
            entries[place] = entries[place - 1];
        entries[place] = (uint8_t)entry;
    }
}

static const uint8_t *pattern_for(ditherer *d, const uint8_t color[3])
{
    const uint32_t key = packed_color(color) + 1, scatter = 2654435761u; /* 2^32 / golden ratio */
    pattern *slot = &d->remembered[key * scatter >> (32 - REMEMBERED_BITS)];
    if (slot->color != key) {
        slot->color = key;
        make_pattern(d, color, slot->entries);
    }
    return slot->entries;
}

void dither(ditherer *d, velo_pixels pixels, int first_index, uint8_t *indices)
{
    for (int y = 0; y < pixels.height; y++) {
        const uint8_t *p = pixels.rgba + (size_t)y * pixels.stride;
        for (int x = 0; x < pixels.width; x++, p += 4)
            *indices++ = is_solid(p) ? first_index + pattern_for(d, p)[order[y % 4][x % 4]] : 0;
    }
}
