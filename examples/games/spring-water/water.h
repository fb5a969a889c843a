/* The water: a lattice of heights that obey the wave equation, and a green that spreads and fades.
 */
#ifndef SPRING_WATER_WATER_H
#define SPRING_WATER_WATER_H

#include "spring-water/shore.h"

/* The lattice reaches one point past the shore on each side. */
enum {
    WATER_SPACING = 12,
    WATER_COLUMNS = 2 * POND_HALF_WIDTH / WATER_SPACING + 3,
    WATER_ROWS = 2 * POND_HALF_DEPTH / WATER_SPACING + 3,
    WATER_POINTS = WATER_COLUMNS * WATER_ROWS
};

/* Start from {0}, which is still. */
typedef struct {
    float height[WATER_POINTS], rise[WATER_POINTS]; /* in pixels, and pixels a step */
    float green[WATER_POINTS];                      /* 0 to 1 */
} water;

static inline velo_vec3 water_place(int point)
{
    const int column = point % WATER_COLUMNS, row = point / WATER_COLUMNS;
    return velo_v3((column - 1) * WATER_SPACING - POND_HALF_WIDTH,
                   (row - 1) * WATER_SPACING - POND_HALF_DEPTH, 0);
}

/* The nearest point to a place in the pond. */
int water_point_at(velo_vec3 place);

/* Of any length. The point must not be on the lattice's border. */
velo_vec3 water_normal(const water *w, int point);

/* Pushes the water down around a place, and greens it. */
void water_touch(water *w, velo_vec3 place, float push);

void water_step(water *w);

#endif
