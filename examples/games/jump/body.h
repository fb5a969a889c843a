/* The tetrahedron's motion. It falls unless it stands on a board, and boards stop it only from
 * above. Speeds are in units a second. */
#ifndef JUMP_BODY_H
#define JUMP_BODY_H

#include "jump/course.h"

#define GRAVITY 28.0f
#define JUMP_SPEED 14.0f /* so a jump is v^2 / 2g = 3.5 high, and lasts 2v / g = 1 second */
#define RUN_SPEED 8.0f
#define FOOT_RADIUS 0.4f /* how far its middle can be past an edge while it still stands */
#define BODY_HEIGHT 1.4f

typedef struct {
    velo_vec3 position; /* of the middle of its base */
    velo_vec3 velocity;
    int board; /* that it stands on, or NO_BOARD */
} jump_body;

void jump_body_leap(jump_body *body);

/* Moves it from `step` to the next. `run` is the level velocity that the player asks for. */
void jump_body_step(jump_body *body, const jump_course *course, long step, velo_vec3 run);

/* The body as it will land if `run` stays as it is. It is on NO_BOARD if it will miss them all. */
jump_body jump_body_foresee(jump_body body, const jump_course *course, long step, velo_vec3 run);

#endif
