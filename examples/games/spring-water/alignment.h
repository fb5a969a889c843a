/* Alignment by grid: particles steer the way that their neighbours go. To compare each with every
 * other would take n^2 steps. To call those in one cell neighbours takes two passes of n. */
#ifndef SPRING_WATER_ALIGNMENT_H
#define SPRING_WATER_ALIGNMENT_H

#include "spring-water/particle.h"
#include "spring-water/shore.h"

enum {
    FLOW_CELL = 32,
    FLOW_COLUMNS = 2 * POND_HALF_WIDTH / FLOW_CELL,
    FLOW_ROWS = 2 * POND_HALF_DEPTH / FLOW_CELL,
    FLOW_CELLS = FLOW_COLUMNS * FLOW_ROWS
};

typedef struct {
    int count;
    velo_vec3 mean; /* of its particles' velocities */
    velo_vec3 push; /* along the mean, with length 2; zero if the mean is */
} flow_cell;

typedef struct {
    flow_cell cells[FLOW_CELLS];
} flow_grid;

/* A place outside the grid gets the nearest cell. */
int flow_cell_at(velo_vec3 place);
velo_vec3 flow_cell_center(int cell);

/* The first pass sorts the particles into cells. */
void flow_measure(flow_grid *grid, const particle *particles, int count);

/* The second steers them, except those that the trail leads. */
void flow_align(const flow_grid *grid, particle *particles, int count);

#endif
