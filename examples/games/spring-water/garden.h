/* What stands round the pond and never moves: the bank, stones, reeds and a lantern. */
#ifndef SPRING_WATER_GARDEN_H
#define SPRING_WATER_GARDEN_H

#include <velo/velo.h>

void add_garden(velo_node *root, velo_error *error);

#endif
