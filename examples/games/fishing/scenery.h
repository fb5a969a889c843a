/* What stands still: the bed, the bank with its stones and reeds, the lilies and the jetty. */
#ifndef FISHING_SCENERY_H
#define FISHING_SCENERY_H

#include "fishing/match.h"
#include "fishing/shapes.h"

/* The fish, and so the grid, are at height 0. */
#define WATER_LEVEL 0.7f
#define GUN_PLACE velo_v3(POND_COLUMNS / 2.0f, -1.1f, 1.75f)

/* Returns the bed: a group of shapes whose uvs suit the caustics. */
velo_node *add_scenery(velo_node *root, velo_error *error);

#endif
