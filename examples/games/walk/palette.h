/* The colours that the scene and the map share, as sRGB. */
#ifndef WALK_PALETTE_H
#define WALK_PALETTE_H

#include "walk/maze.h"

#include <velo/color.h>

enum { GOLD = 0xffc85a, GLASS = 0xc8f0ff };

/* Of a tetrahedron in the court, and of its twin in the maze. */
static inline velo_color gem_color(int index)
{
    static const uint32_t colors[GEMS] = {0x20c868, 0xffc020, 0x2888ff, 0xff3848};
    return velo_color_hex(colors[index]);
}

/* Each quarter's stone takes after its gem, so that the player can tell where they are. The wall
 * that faces the court is all of one stone. */
static inline velo_color wall_color(tile place)
{
    static const uint32_t colors[GEMS] = {0xa4ccb4, 0xf0cf9a, 0xa9b8e0, 0xe8a686};
    return velo_color_hex(colors[place.column == GATE_COLUMN ? 1 : quarter_of(place)]);
}

#endif
