/* How a fish steers: away from other fish, from the banks, and from a net that it has escaped. */
#ifndef FISHING_SWIM_H
#define FISHING_SWIM_H

#include "fishing/pond.h"

#define FRIGHT_SECONDS 1.5f

/* Moves one fish by one step. It is for the caller to tell the grid. */
void fish_swim(fishpond *pond, int who);

#endif
