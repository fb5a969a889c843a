#include "jump/body.h"

#include "common/step.h"
#include "jump/level.h"

/* How fast the level velocity can change. Nothing real steers in the air, but players expect to. */
#define GROUND_GRIP 70.0f
#define AIR_GRIP 40.0f

enum { FORESIGHT_STEPS = 2 * STEPS_PER_SECOND };

void jump_body_leap(jump_body *body)
{
    body->velocity.z = JUMP_SPEED;
    body->board = NO_BOARD;
}

static void steer(jump_body *body, velo_vec3 run)
{
    const velo_vec3 change = level_part(velo_vec3_sub(run, body->velocity));
    const float most = (body->board == NO_BOARD ? AIR_GRIP : GROUND_GRIP) * STEP_SECONDS;
    const float share = most / fmaxf(velo_vec3_length(change), most);
    body->velocity = velo_vec3_add(body->velocity, velo_vec3_scale(change, share));
}

static void walk(jump_body *body, const jump_course *course, long step)
{
    const velo_box before = jump_board_at(course, body->board, step),
                   after = jump_board_at(course, body->board, step + 1);
    const velo_vec3 carried = velo_vec3_sub(after.low, before.low),
                    walked = velo_vec3_scale(body->velocity, STEP_SECONDS);
    body->position = velo_vec3_add(body->position, velo_vec3_add(carried, walked));
    if (!jump_is_over(after, body->position, FOOT_RADIUS))
        body->board = NO_BOARD;
}

/* z' = z + v t - g t^2 / 2 and v' = v - g t, which are exact for a step of any length.
 *
 * The speed is upward, so gravity is subtracted from it and it is added to the height. Subtracting
 * both times, a slip that is found in print, makes a thing fall upward. */
static void fly(jump_body *body, const jump_course *course, long step)
{
    const float t = STEP_SECONDS;
    velo_vec3 to = velo_vec3_add(body->position, velo_vec3_scale(body->velocity, t));
    to.z -= GRAVITY * t * t / 2;
    body->board = jump_sweep(course, step + 1, body->position, &to, FOOT_RADIUS);
    body->position = to;
    body->velocity.z = body->board == NO_BOARD ? body->velocity.z - GRAVITY * t : 0;
}

void jump_body_step(jump_body *body, const jump_course *course, long step, velo_vec3 run)
{
    steer(body, run);
    (body->board == NO_BOARD ? fly : walk)(body, course, step);
}

jump_body jump_body_foresee(jump_body body, const jump_course *course, long step, velo_vec3 run)
{
    for (int i = 0; i < FORESIGHT_STEPS && body.board == NO_BOARD; i++)
        jump_body_step(&body, course, step + i, run);
    return body;
}
