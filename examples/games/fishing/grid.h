/* The grid: each cell knows whose feature points it holds, and each point knows its cell. So no
 * question about a place needs a look at the fish elsewhere. */
#ifndef FISHING_GRID_H
#define FISHING_GRID_H

#include "fishing/fish.h"

enum { NO_CELL = -1, NO_POINT = -1, NO_FISH = -1 };

/* The points in one cell form a list that is linked both ways, so a point leaves it in one step. */
typedef struct {
    int cell, previous, next;
} grid_link;

typedef struct {
    int columns, rows;
    int *first;       /* for each cell, the head of its list. Cell 0 runs from (0, 0) to (1, 1). */
    grid_link *links; /* point p of fish f is number f x MOST_POINTS + p */
} fish_grid;

/* A square of cells, from its least corner. It may reach outside the grid. */
typedef struct {
    int column, row, side;
} cell_block;

/* Returns false if memory runs out. Free it in either case. */
bool fish_grid_create(fish_grid *grid, int columns, int rows, int fish_count);
void fish_grid_free(fish_grid *grid);

/* NO_CELL for a place outside. */
int fish_grid_cell_at(const fish_grid *grid, velo_vec2 place);

/* NO_CELL for a point that is outside, or is not offered. */
int fish_grid_cell_of(const fish_grid *grid, int who, int point);

/* Files a fish's points under the cells that they are in now. */
void fish_grid_update(fish_grid *grid, int who, const fish *f);

/* Some fish other than `who` that has a point in the cell, or NO_FISH. */
int fish_grid_other_in(const fish_grid *grid, int cell, int who);

int fish_grid_count_within(const fish_grid *grid, int who, cell_block block);

/* Lists each fish with a point in the block, once, and returns how many. `found` must have room for
 * all the fish. */
int fish_grid_find(const fish_grid *grid, cell_block block, int *found);

#endif
