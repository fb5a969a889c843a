/* The game: from the court of the four tetrahedra into the maze, to find four more, and then to
 * bring them to the mirror. */
#ifndef WALK_RULES_H
#define WALK_RULES_H

#include "walk/sight.h"

/* Each tetrahedron has its square corner at one of these places, and edges along the axes. */
enum { TETRAHEDRA = 4 };
extern const velo_vec3 tetrahedron_places[TETRAHEDRA];
#define TETRAHEDRON_EDGE 0.5f

/* Times are counted in steps, from the start of the round. */
typedef struct {
    maze plan;
    walker player;
    sight view;
    int steps;
    int taken_at[GEMS], won_at; /* 0 until it happens */
} walk_round;

typedef struct {
    random_source random;
    walk_round round;
    int number;    /* of the round, from 1 */
    int best;      /* the fewest steps in which one was won, or 0 */
    bool cylinder; /* the screen; otherwise it is planar */
    steering wish;
} walk_game;

walk_game walk_start(uint64_t seed);

/* Makes a new maze, and puts the player back in the court. */
void walk_next_round(walk_game *game);

void walk_step(walk_game *game);

int count_taken(const walk_round *round);
bool is_in_court(const walk_round *round);

#endif
