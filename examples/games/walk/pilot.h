/* The demo's player. It knows the maze, but has only the controls that a person has. */
#ifndef WALK_PILOT_H
#define WALK_PILOT_H

#include "walk/rules.h"

/* Call it before each step. */
void pilot_play(walk_game *game);

#endif
