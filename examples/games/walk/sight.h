/* What the player has seen, which is all that the map shows. A wider screen fills it in sooner. */
#ifndef WALK_SIGHT_H
#define WALK_SIGHT_H

#include "walk/walker.h"

enum { SIGHT_RAYS = 120 };

typedef struct {
    bool seen[ROWS][COLUMNS];
    velo_vec3 ends[SIGHT_RAYS]; /* where each ray of the last look stopped */
} sight;

/* Sends out a fan of rays about the heading, `angle` radians wide. */
void sight_look(sight *self, const maze *plan, const walker *player, float angle);

#endif
