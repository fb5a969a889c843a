/* The rules of spring water: all of its state, and one step. */
#ifndef SPRING_WATER_POND_H
#define SPRING_WATER_POND_H

#include "common/random.h"
#include "spring-water/alignment.h"
#include "spring-water/trail.h"
#include "spring-water/water.h"

enum { PARTICLE_COUNT = 10000, LOTUS_COUNT = 7 };

typedef struct {
    velo_vec3 position;
    float open; /* 0 to 1; it opens in green water, and slowly closes again */
} lotus;

typedef struct {
    /* What the player sets. */
    bool aligning, following, swirling;
    bool pointing;     /* whether there is a pointer at all */
    velo_vec3 pointer; /* where it meets z = 0 */
    bool splash;       /* asks for one; the next step clears it */

    long steps;
    random_source random;
    long visit; /* the steps for which the pointer has been on the water; 0 if it is not */
    float stir; /* from 0, for still water, to 1: how fast time passes for a free particle */
    trail path;
    flow_grid flow;
    water surface;
    lotus lotuses[LOTUS_COUNT];
    particle particles[PARTICLE_COUNT];
} pond;

/* A still pond with all three behaviours on, or NULL if memory runs out. Give it to free(). */
pond *pond_create(uint64_t seed);

void pond_step(pond *p);

int pond_open_lotuses(const pond *p);

/* Moves the pointer as the demo's visitor does. */
void pond_autoplay(pond *p);

#endif
