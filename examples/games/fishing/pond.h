/* The pond: the fish, and the grid that is kept up to date as they swim. */
#ifndef FISHING_POND_H
#define FISHING_POND_H

#include "common/random.h"
#include "fishing/grid.h"

/* Seconds until a new fish of the same kind takes the place of a caught one. */
#define RESTOCK_SECONDS 5.0f

typedef struct {
    fish_grid grid;
    fish *fish;
    int count;
    int *found; /* room for the answer of fish_grid_find */
    random_source random;
} fishpond;

/* Scatters at least one fish over at least 4 by 4 cells. Returns false if memory runs out. Free it
 * in either case. */
bool fishpond_create(fishpond *pond, int columns, int rows, int count, uint64_t seed);
void fishpond_free(fishpond *pond);

/* Puts a fish in the place of number `who`. */
void fishpond_put(fishpond *pond, int who, fish f);

void fishpond_step(fishpond *pond);

#endif
