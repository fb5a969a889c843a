/* Neither the garden nor the camera moves, so the garden is rendered once, smoothed and with
 * shadows, and then laid over each frame like a card with a hole for the pond. */
#ifndef SPRING_WATER_BACKDROP_H
#define SPRING_WATER_BACKDROP_H

#include <velo/velo.h>

/* Renders it again if *card is NULL, or is not of the size of `pixels`. */
void lay_backdrop(velo_image **card, velo_renderer *renderer, velo_pixels pixels,
                  velo_error *error);

#endif
