/* Jump: the count, falls, the finish, and the scripted player. */
#include "support/check.h"

#include "jump/level.h"
#include "jump/pilot.h"

enum { MOST_STEPS = 120 * 60 };

static void hold(jump_play *play, jump_controls keys, int steps)
{
    for (int i = 0; i < steps; i++)
        jump_play_step(play, &keys);
}

static void pilot_to(jump_play *play, int board, jump_camera_kind camera)
{
    while (play->last_board < board && play->step < MOST_STEPS)
        hold(play, jump_pilot(play, camera), 1);
    assert_int_equal(play->last_board, board);
}

static jump_play demo(uint64_t seed, int steps)
{
    jump_play play = jump_play_make(seed, CAMERA_TRAILING);
    for (int i = 0; i < steps; i++)
        hold(&play, jump_pilot(&play, jump_pilot_tour(&play)), 1);
    return play;
}

TEST(each_board_is_counted_once)
{
    jump_play play = jump_play_make(1, CAMERA_FIRST_PERSON);
    assert_int_equal(play.count, 1);
    play.body.position.x = 6;
    for (int hop = 0; hop < 3; hop++) {
        hold(&play, (jump_controls){.jump = true}, 1);
        hold(&play, (jump_controls){0}, 70);
        assert_int_equal(play.body.board, 1);
        assert_int_equal(play.count, 2);
    }
}

/* Whether it leaps if the key is pressed so many steps after it has run off an edge. */
static bool leaps_after(int steps)
{
    jump_play play = jump_play_make(1, CAMERA_FIRST_PERSON);
    while (play.body.board != NO_BOARD && play.step < MOST_STEPS)
        hold(&play, (jump_controls){.forward = -1}, 1);
    hold(&play, (jump_controls){.forward = -1}, steps);
    hold(&play, (jump_controls){.jump = true}, 1);
    return play.body.velocity.z > 0;
}

/* Whether it leaps again if the key is pressed so many steps before a jump of 60 ends. */
static bool leaps_before(int steps)
{
    jump_play play = jump_play_make(1, CAMERA_FIRST_PERSON);
    hold(&play, (jump_controls){.jump = true}, 1);
    hold(&play, (jump_controls){0}, 59 - steps);
    hold(&play, (jump_controls){.jump = true}, 1);
    assert_true(play.body.velocity.z < JUMP_SPEED / 2);
    hold(&play, (jump_controls){0}, steps + 3);
    return play.body.velocity.z > 0;
}

TEST(a_jump_may_be_a_little_late_or_early_but_not_in_mid_air)
{
    assert_true(leaps_after(5));
    assert_false(leaps_after(10));
    assert_true(leaps_before(5));
    assert_false(leaps_before(10));
    assert_false(leaps_before(30));
}

TEST(a_fall_restarts_at_the_last_flag_and_keeps_the_count)
{
    for (int board = 0; board < BOARD_COUNT - 1; board++) {
        jump_play play = jump_play_make(4, CAMERA_FIRST_PERSON);
        pilot_to(&play, board, CAMERA_FIRST_PERSON);
        play.body.position.x = 1000;
        hold(&play, (jump_controls){0}, 90);
        assert_int_equal(play.falls, 1);
        assert_int_equal(play.body.board, board - board % 6);
        assert_int_equal(play.count, board + 1);
        pilot_to(&play, BOARD_COUNT - 1, CAMERA_FIRST_PERSON);
    }
}

TEST(the_keys_alone_finish_every_course_under_every_camera)
{
    for (int seed = 0; seed < 60; seed++)
        for (jump_camera_kind camera = 0; camera < CAMERA_COUNT; camera++) {
            jump_play play = jump_play_make((uint64_t)seed, camera);
            while (play.finished == NEVER && play.step < MOST_STEPS) {
                const jump_controls keys = jump_pilot(&play, camera);
                assert_in_range(keys.forward + 1, 0, 2);
                assert_in_range(keys.right + 1, 0, 2);
                assert_in_range(keys.turn_right + 1, 0, 2);
                jump_play_step(&play, &keys);
            }
            assert_that(play.count == BOARD_COUNT && play.falls == 0,
                        "seed %d, camera %d: %d boards and %d falls", seed, camera, play.count,
                        play.falls);
        }
}

TEST(the_finish_lasts_until_a_new_course_is_asked_for)
{
    jump_play play = jump_play_make(1, CAMERA_BEHIND);
    pilot_to(&play, BOARD_COUNT - 1, CAMERA_BEHIND);
    const jump_play won = play;
    hold(&play, (jump_controls){.forward = 1}, 1000);
    assert_int_equal(play.finished, won.step);
    assert_int_equal(play.falls, 0);

    hold(&play, (jump_controls){.new_course = true, .camera = CAMERA_BEHIND}, 1);
    assert_true(play.finished == NEVER);
    assert_int_equal(play.count, 1);
    assert_int_equal(play.body.board, 0);
    assert_int_equal(play.camera.kind, CAMERA_BEHIND);
    assert_memory_not_equal(&play.course, &won.course, sizeof won.course);
}

TEST(the_demo_is_the_same_for_one_seed_and_differs_for_another)
{
    const jump_play first = demo(1, 3000), again = demo(1, 3000), other = demo(2, 3000);
    assert_memory_equal(&first.course, &again.course, sizeof first.course);
    assert_vec3_near(first.body.position, again.body.position, 0);
    assert_vec3_near(first.camera.eye, again.camera.eye, 0);
    assert_true(level_distance(first.body.position, other.body.position) > 0.01f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_board_is_counted_once),
        cmocka_unit_test(a_jump_may_be_a_little_late_or_early_but_not_in_mid_air),
        cmocka_unit_test(a_fall_restarts_at_the_last_flag_and_keeps_the_count),
        cmocka_unit_test(the_keys_alone_finish_every_course_under_every_camera),
        cmocka_unit_test(the_finish_lasts_until_a_new_course_is_asked_for),
        cmocka_unit_test(the_demo_is_the_same_for_one_seed_and_differs_for_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
