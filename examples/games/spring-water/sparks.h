/* All that glows: a streak for each particle, and halos round the open lotuses. */
#ifndef SPRING_WATER_SPARKS_H
#define SPRING_WATER_SPARKS_H

#include "spring-water/pond.h"

#include <velo/velo.h>

typedef struct {
    velo_node *node; /* of sprites */
    velo_sprite sprites[PARTICLE_COUNT + LOTUS_COUNT];
} spark_cloud;

void show_sparks(spark_cloud *cloud, const pond *p, velo_error *error);

#endif
