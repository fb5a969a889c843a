/* Following the trail: the visitor leaves nodes that expire, and particles go from one to the next.
 *
 * Nodes are numbered in the order that they were laid, and a number is never used again. If a
 * particle held an index into the living nodes, it would skip one whenever the oldest expired. */
#ifndef SPRING_WATER_TRAIL_H
#define SPRING_WATER_TRAIL_H

#include "spring-water/particle.h"

enum { TRAIL_ROOM = 64, NODE_LIFETIME = 90 };

typedef struct {
    velo_vec3 position;
    int age;
    bool joined; /* to the one before; not so where the visitor came back to the pond */
} trail_node;

/* Start from {0}. */
typedef struct {
    trail_node ring[TRAIL_ROOM];
    long first, end; /* the living nodes have first <= number < end */
} trail;

/* If the ring is full, the oldest node makes room. */
void trail_lay(trail *path, velo_vec3 position, bool joined);

/* Ages the nodes by a step, and drops those that have lived NODE_LIFETIME. */
void trail_age(trail *path);

/* NULL if it has expired, or is yet to be laid. */
const trail_node *trail_find(const trail *path, long number);

/* How many steps a particle takes between two nodes that are so many pixels apart. */
int trail_steps(float distance);

/* Puts a particle beside a living node, to follow the trail for at most so many more. */
void trail_join(const trail *path, particle *p, long number, int nodes);

/* Moves a follower by one step. It lets go where the trail ends, and keeps its velocity. */
void trail_follow(const trail *path, particle *p);

#endif
