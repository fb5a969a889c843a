/* The player's body: an eye and a heading, with z up. To the walls it is a circle. */
#ifndef WALK_WALKER_H
#define WALK_WALKER_H

#include "walk/maze.h"

#define WALKER_RADIUS 0.55f
#define WALKER_SPEED 3.4f      /* units a second, at most */
#define WALKER_TURN_SPEED 2.3f /* radians a second, at most */

typedef struct {
    velo_vec3 eye;
    velo_vec3 heading; /* level, and of length 1 */
    float speed;       /* along the heading */
    float turn_speed;  /* to the left */
} walker;

/* What the player asks for. Each is from -1 to 1. */
typedef struct {
    float forward, left;
} steering;

/* The heading after a small turn to the left, of about `angle` radians. */
velo_vec3 turn_heading(velo_vec3 heading, float angle);

/* How far to the left a direction lies, from -pi to pi. */
float bearing_of(velo_vec3 heading, velo_vec3 direction);

/* Where a level move of any length ends. It slides along the walls that it meets. */
velo_vec3 slide(const maze *plan, velo_vec3 from, velo_vec3 move);

void walker_step(walker *self, const maze *plan, steering wish);

#endif
