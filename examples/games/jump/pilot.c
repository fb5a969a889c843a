#include "jump/pilot.h"

#include "common/step.h"
#include "jump/level.h"

#define CELEBRATION_SECONDS 6

/* Until something that rises at `speed` comes down to `rise` above where it is now: the later root
 * of rise = speed t - g t^2 / 2. */
static float seconds_aloft(float speed, float rise)
{
    return (speed + sqrtf(fmaxf(speed * speed - 2 * GRAVITY * rise, 0))) / GRAVITY;
}

/* Holds the nearest of the eight ways that the keys can run, and lets go in time to stop. */
static void run_to(jump_controls *keys, const jump_play *play, velo_vec3 place)
{
    const velo_vec3 coasted =
        velo_vec3_add(play->body.position, velo_vec3_scale(play->body.velocity, 0.08f));
    if (level_distance(coasted, place) < 0.4f)
        return;
    const float turn =
        level_turn(play->camera.bearing, level_bearing(velo_vec3_sub(place, coasted)));
    const float least = sinf(FULL_TURN / 16);
    keys->forward = (cosf(turn) > least) - (cosf(turn) < -least);
    keys->right = (sinf(turn) < -least) - (sinf(turn) > least);
}

/* Looks along the area; from a little aside when orbiting, which shows more. */
static void look_ahead(jump_controls *keys, const jump_play *play)
{
    const float aside = keys->camera == CAMERA_ORBIT ? 0.6f : 0;
    const float turn =
        level_turn(play->camera.bearing, jump_area_bearing(play->last_board / AREA_BOARDS) + aside);
    if (jump_camera_turns(keys->camera))
        keys->turn_right = (turn < -0.05f) - (turn > 0.05f);
}

jump_controls jump_pilot(const jump_play *play, jump_camera_kind camera)
{
    jump_controls keys = {.camera = camera};
    if (play->finished != NEVER) {
        keys.new_course = jump_seconds_since(play, play->finished) > CELEBRATION_SECONDS;
        return keys;
    }
    if (play->step < STEPS_PER_SECOND / 2) /* A moment for the audience to look round. */
        return keys;
    const jump_body *body = &play->body;
    const bool stands = body->board != NO_BOARD;
    const int next = play->last_board + 1;
    const float rise = play->course.boards[next].home.high.z - body->position.z;
    const float seconds = seconds_aloft(stands ? JUMP_SPEED : body->velocity.z, rise);
    const velo_box goal = /* where it will be by then */
        jump_board_at(&play->course, next, play->step + lroundf(seconds * STEPS_PER_SECOND));

    look_ahead(&keys, play);
    if (stands) {
        const velo_box here = jump_board_at(&play->course, body->board, play->step);
        const float leap = level_distance(body->position, jump_nearest(goal, body->position, 0.6f));
        keys.jump =
            leap < 0.75f * RUN_SPEED * seconds && jump_seconds_since(play, play->landed) > 0.2f;
        run_to(&keys, play, jump_nearest(here, jump_top(goal), 0));
    } else {
        run_to(&keys, play, jump_top(goal));
    }
    return keys;
}

jump_camera_kind jump_pilot_tour(const jump_play *play)
{
    static const jump_camera_kind tour[AREA_COUNT] = {CAMERA_TRAILING, CAMERA_ORBIT, CAMERA_AREA,
                                                      CAMERA_FIRST_PERSON, CAMERA_BEHIND};
    return tour[play->finished == NEVER ? play->highest_board / AREA_BOARDS : 0];
}
