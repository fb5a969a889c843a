/* The lotuses: a leaf that rides the ripples, and petals that unfold. */
#ifndef SPRING_WATER_FLOWERS_H
#define SPRING_WATER_FLOWERS_H

#include "spring-water/pond.h"

#include <velo/velo.h>

/* Returns a group with a child for each lotus. */
velo_node *add_flowers(velo_node *root, velo_error *error);

void pose_flowers(velo_node *flowers, const pond *p, velo_error *error);

#endif
