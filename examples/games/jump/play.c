#include "jump/play.h"

#include "common/ramp.h"
#include "common/step.h"
#include "jump/level.h"

float jump_seconds_since(const jump_play *play, long step)
{
    return (float)(play->step - step) * STEP_SECONDS;
}

static jump_subject subject_of(const jump_play *play)
{
    return (jump_subject){play->body.position, play->facing, play->body.velocity.z < 0,
                          play->last_board / AREA_BOARDS};
}

static void cut_to(jump_play *play, jump_camera_kind kind)
{
    const jump_subject subject = subject_of(play);
    play->camera.kind = kind;
    jump_camera_cut(&play->camera, &subject, &play->course);
}

/* Stands the player on an area's first board, facing along the area. */
static void start_area(jump_play *play, int area)
{
    const int board = area * AREA_BOARDS;
    const velo_vec3 middle = jump_top(play->course.boards[board].home);
    play->facing = jump_area_bearing(area);
    play->body = (jump_body){.position = velo_vec3_sub(middle, level_along(play->facing, 2)),
                             .board = board};
    play->last_board = board;
    play->jump_asked = NEVER;
    play->forward = play->right = 0;
    cut_to(play, play->camera.kind);
}

jump_play jump_play_make(uint64_t seed, jump_camera_kind camera)
{
    jump_play play = {.random = {seed}, .camera = jump_camera_make(camera), .count = 1};
    play.course = jump_course_make(&play.random);
    play.landed = play.restarted = play.finished = NEVER;
    for (int i = 1; i < BOARD_COUNT; i++)
        play.reached[i] = NEVER;
    start_area(&play, 0);
    return play;
}

/* The keys run as the picture is turned: forward is into it, under every camera. */
static void choose_run(jump_play *play, const jump_controls *controls)
{
    const jump_camera_kind kind = play->camera.kind;
    const int forward = controls->forward;
    int right = controls->right;
    if (!right && !jump_camera_turns(kind)) /* With nothing to turn, those keys run as well. */
        right = controls->turn_right;

    /* A cut to another area's camera would swing a running player off the board, so keys keep
     * their meaning for as long as they are held. */
    const bool still_held = (forward || right) && forward == play->forward && right == play->right;
    if (kind != CAMERA_AREA || !still_held)
        play->key_bearing = play->camera.bearing;
    play->forward = forward;
    play->right = right;

    const float bearing = play->key_bearing - atan2f((float)right, (float)forward);
    play->run = level_along(bearing, forward || right ? RUN_SPEED : 0);
    if (jump_camera_is_attached(kind))
        play->facing = play->camera.bearing;
    else if (forward || right)
        play->facing += level_turn(play->facing, bearing) * 0.2f;
}

static void jump_if_asked(jump_play *play, bool asked)
{
    if (asked)
        play->jump_asked = play->step;
    if (play->body.board != NO_BOARD)
        play->had_footing = play->step;
    if (play->step - play->jump_asked <= GRACE_STEPS &&
        play->step - play->had_footing <= GRACE_STEPS) {
        jump_body_leap(&play->body);
        play->jump_asked = play->had_footing = NEVER;
    }
}

static void land(jump_play *play, int board)
{
    play->landed = play->step;
    play->landing = play->body.position;
    play->last_board = board;
    if (board > play->highest_board)
        play->highest_board = board;
    if (play->reached[board] != NEVER)
        return;
    play->reached[board] = play->step;
    play->count++;
    if (board == BOARD_COUNT - 1)
        play->finished = play->step;
}

static void move(jump_play *play)
{
    const bool was_flying = play->body.board == NO_BOARD;
    jump_body_step(&play->body, &play->course, play->step++, play->run);
    if (was_flying && play->body.board != NO_BOARD)
        land(play, play->body.board);
    if (play->body.position.z < play->course.boards[play->last_board].home.high.z - FALL_DEPTH) {
        play->falls++;
        play->restarted = play->step;
        start_area(play, play->highest_board / AREA_BOARDS);
    }
}

/* Between the eye and the player; or, in the first person, close overhead. */
static bool is_in_the_way(const jump_play *play, velo_box board)
{
    const velo_vec3 eye = play->camera.eye, feet = raised(play->body.position, 0.1f);
    if (play->camera.kind == CAMERA_FIRST_PERSON)
        return jump_is_over(board, eye, 1.6f) && board.low.z > eye.z && board.low.z < eye.z + 2;
    velo_vec3 crossing;
    return jump_crosses(board, eye, feet, 0.3f, &crossing) ||
           jump_crosses(board, feet, eye, 0.3f, &crossing);
}

static void veil_boards(jump_play *play)
{
    for (int i = 0; i < BOARD_COUNT; i++) {
        const bool hides = is_in_the_way(play, jump_board_at(&play->course, i, play->step));
        play->veils[i] = clamped(play->veils[i] + (hides ? 0.1f : -0.1f), 0, 1);
    }
}

static void obey(jump_play *play, const jump_controls *controls)
{
    if (controls->camera != play->camera.kind)
        cut_to(play, controls->camera);
    jump_camera_steer(&play->camera, controls);
    choose_run(play, controls);
    jump_if_asked(play, controls->jump);
}

/* At the finish the game takes over. The camera circles, and the player hops in the middle of the
 * board and turns to face it. */
static void celebrate(jump_play *play)
{
    obey(play, &(jump_controls){.jump = jump_seconds_since(play, play->landed) > 0.4f &&
                                        play->body.board != NO_BOARD,
                                .drag = {0.006f, 0},
                                .camera = CAMERA_ORBIT});
    const velo_vec3 middle = jump_top(play->course.boards[BOARD_COUNT - 1].home);
    play->run = velo_vec3_scale(level_part(velo_vec3_sub(middle, play->body.position)), 2);
    play->facing += level_turn(play->facing, play->camera.bearing + FULL_TURN / 2) * 0.1f;
}

void jump_play_step(jump_play *play, const jump_controls *controls)
{
    if (controls->new_course)
        *play = jump_play_make(random_bits(&play->random), controls->camera);
    if (play->finished == NEVER)
        obey(play, controls);
    else
        celebrate(play);
    move(play);

    const jump_subject subject = subject_of(play);
    jump_camera_follow(&play->camera, &subject, &play->course);
    veil_boards(play);
}
