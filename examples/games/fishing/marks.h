/* What is drawn flat over the picture. */
#ifndef FISHING_MARKS_H
#define FISHING_MARKS_H

#include "common/hud.h"
#include "fishing/match.h"

typedef struct {
    const game_screen *screen;
    velo_viewfinder finder;
} pond_pen;

/* The sight, the splash, and what each catch pays. */
void mark_play(const pond_pen *pen, const fishing_match *match);

/* The grid, the feature points, the net's cells and each examined fish's sum. */
void mark_workings(const pond_pen *pen, const fishing_match *match);

/* The purse, the clock, the weights and the ending. */
void write_captions(const game_screen *screen, const fishing_match *match, weight_name chosen);

#endif
