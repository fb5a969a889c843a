/* What the patterns are made with. Every pattern is a function of a point (u, v) in the unit
 * square, with v up, and repeats beyond it. */
#ifndef TEXTURES_PAINT_H
#define TEXTURES_PAINT_H

#include <velo/velo.h>

float fraction(float x);

/* How far x is from the nearest whole number, from 0 to 0.5. */
float from_whole(float x);

/* Rises smoothly from 0 at x = low to 1 at x = high. */
float ramp(float low, float high, float x);

/* A number from 0 to 1 that looks random, but is always the same for the same three. */
float scatter(int x, int y, int seed);

/* Cloudy noise about 0.5, whose largest blobs fit `across` by `up` times into the square. */
float clouds(float u, float v, int across, int up, int seed);

velo_color mix(velo_color a, velo_color b, float t);
velo_color mix_hex(uint32_t a, uint32_t b, float t);
velo_color brighten(velo_color color, float factor);

#endif
