/* What the three behaviours act on. */
#ifndef SPRING_WATER_PARTICLE_H
#define SPRING_WATER_PARTICLE_H

#include <velo/vector.h>

typedef struct {
    velo_vec3 position, velocity;
    float spin; /* the upright part of omega, in radians a step */
    int age, lifetime;

    /* Its place on the trail. */
    bool following;
    long target;      /* the number of the node that it is going to */
    int steps_left;   /* until it is there */
    int nodes_left;   /* until it lets go */
    velo_vec3 offset; /* from each node, so that the trail has some width */
} particle;

#endif
