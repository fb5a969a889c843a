/* Turning the plan's tiles into triangles. */
#ifndef WALK_MASONRY_H
#define WALK_MASONRY_H

#include "walk/maze.h"

#include <velo/velo.h>

#define WALL_HEIGHT 2.25f
#define HEDGE_HEIGHT 0.8f

/* One mesh for all the tiles of a kind. It shows a texture once to a tile. */
velo_mesh *make_tiles(const maze *plan, tile_kind kind, velo_error *error);

#endif
