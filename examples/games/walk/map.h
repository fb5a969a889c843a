/* The map in the corner: what has been seen so far, and the fan of what is in view now. */
#ifndef WALK_MAP_H
#define WALK_MAP_H

#include "common/hud.h"
#include "walk/rules.h"

void draw_map(const game_screen *screen, const walk_round *round);

#endif
