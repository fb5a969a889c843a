/* The overlay that shows how the particles are steered. */
#ifndef SPRING_WATER_GRID_H
#define SPRING_WATER_GRID_H

#include "common/hud.h"
#include "spring-water/pond.h"

/* The grid, an arrow for each cell's mean velocity, and the trail's nodes. */
void draw_grid(const game_screen *screen, const velo_viewfinder *finder, const pond *p);

#endif
