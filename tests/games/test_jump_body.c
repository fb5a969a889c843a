/* Jump: the boards, and how the tetrahedron moves among them. */
#include "support/check.h"

#include "common/step.h"
#include "jump/body.h"
#include "jump/level.h"

static const velo_vec3 still = {0, 0, 0};

static jump_course course_of(uint64_t seed)
{
    return jump_course_make(&(random_source){seed});
}

TEST(the_first_two_boards_are_the_textbooks)
{
    for (uint64_t seed = 0; seed < 3; seed++) {
        const jump_course course = course_of(seed);
        const velo_box first = jump_board_at(&course, 0, 77),
                       second = jump_board_at(&course, 1, 77);
        assert_vec3_near(first.low, velo_v3(0, 0, 2), 0);
        assert_vec3_near(second.low, velo_v3(4, 0, 4), 0);
        assert_vec3_near(level_part(velo_vec3_sub(first.high, first.low)), velo_v3(9, 7, 0), 0);
        assert_vec3_near(level_part(velo_vec3_sub(second.high, second.low)), velo_v3(9, 7, 0), 0);
    }
}

TEST(a_jump_follows_the_equations_of_motion)
{
    const jump_course course = course_of(1);
    jump_body body = {.position = {2, 3, 2.5f}, .board = 0};
    jump_body_leap(&body);
    float highest = 0;
    int steps = 0;
    while (body.board == NO_BOARD && steps < 1000) {
        const double t = steps / 60.0;
        assert_near(body.position.z, 2.5 + 14 * t - 28 * t * t / 2, 1e-4);
        assert_near(body.velocity.z, 14 - 28 * t, 1e-4);
        highest = fmaxf(highest, body.position.z);
        jump_body_step(&body, &course, steps++, still);
    }
    assert_near(highest - 2.5, 14.0 * 14 / (2 * 28), 1e-4);
    assert_in_range(steps, 60, 61); /* 2v / g is 60 steps exactly, so rounding decides. */
    assert_vec3_near(body.position, velo_v3(2, 3, 2.5f), 0);
}

/* With gravity's sign slipped, it would rise. */
TEST(it_falls_down_unless_it_stands_on_a_board)
{
    const jump_course course = course_of(1);
    jump_body standing = {.position = {2, 3, 2.5f}, .board = 0},
              beside = {.position = {-2, 3, 2.5f}, .board = NO_BOARD};
    for (int step = 0; step < 60; step++) {
        jump_body_step(&standing, &course, step, still);
        jump_body_step(&beside, &course, step, still);
    }
    assert_vec3_near(standing.position, velo_v3(2, 3, 2.5f), 0);
    assert_vec3_near(beside.position, velo_v3(-2, 3, 2.5f - 14), 1e-3);

    for (int step = 0; step < 60 && standing.board == 0; step++)
        jump_body_step(&standing, &course, step, velo_v3(-RUN_SPEED, 0, 0));
    assert_int_equal(standing.board, NO_BOARD);
    assert_near(standing.position.x, -FOOT_RADIUS, RUN_SPEED * STEP_SECONDS);
}

TEST(it_rises_through_a_board_and_lands_on_top)
{
    const jump_course course = course_of(1);
    jump_body body = {.position = {6, 3, 2.5f}, .board = 0};
    jump_body_leap(&body);
    body = jump_body_foresee(body, &course, 0, still);
    assert_int_equal(body.board, 1);
    assert_vec3_near(body.position, velo_v3(6, 3, 4.5f), 0);
}

TEST(a_long_step_stops_at_the_first_board_on_its_way)
{
    const jump_course course = course_of(1);
    velo_vec3 to = {6, 3, -1000};
    assert_int_equal(jump_sweep(&course, 0, velo_v3(6, 3, 6), &to, 0), 1);
    assert_near(to.z, 4.5, 0);
    to = velo_v3(6, 3, -1000);
    assert_int_equal(jump_sweep(&course, 0, velo_v3(6, 3, 4), &to, 0), 0);

    /* It starts above the first board, but has left it when it comes down to that height. */
    to = velo_v3(-9, 3, 1.5f);
    assert_int_equal(jump_sweep(&course, 0, velo_v3(1, 3, 3.5f), &to, 0), NO_BOARD);
}

/* Each throw is aimed to pass through a chosen point of a board, partway through one step. */
TEST(no_speed_takes_it_through_a_board)
{
    random_source random = {1};
    for (int trial = 0; trial < 20000; trial++) {
        jump_course course = course_of((uint64_t)trial);
        const int board = random_below(&random, BOARD_COUNT), step = random_below(&random, 1000);
        for (int i = 0; i < BOARD_COUNT; i++) /* Only this one is in the way. */
            course.boards[i] = course.boards[board];
        const velo_box box = jump_board_at(&course, board, step + 1);
        const velo_vec3 aim = {random_between(&random, box.low.x, box.high.x),
                               random_between(&random, box.low.y, box.high.y), box.high.z};
        const float down = powf(10, random_between(&random, 0.5f, 6));
        const float across = powf(10, random_between(&random, -1, 4));
        const velo_vec3 velocity =
            raised(level_along(random_between(&random, 0, 7), across), -down);
        const float share = random_between(&random, 0.05f, 0.95f);

        /* Gravity adds g t / 2 to the step's mean speed. */
        const velo_vec3 way = velo_vec3_scale(raised(velocity, -28.0f / 120), 1.0f / 60);
        jump_body body = {velo_vec3_sub(aim, velo_vec3_scale(way, share)), velocity, NO_BOARD};
        jump_body_step(&body, &course, step, level_part(velocity));
        assert_that(body.board != NO_BOARD, "trial %d fell through, at %g down and %g across",
                    trial, down, across);
        assert_vec3_near(body.position, aim, 0.03);
        assert_near(body.position.z, box.high.z, 0);
    }
}

TEST(a_sliding_board_carries_it)
{
    jump_course course = course_of(1);
    course.boards[0].sway = velo_v3(0, 20, 0);
    jump_body body = {.position = {2, 3, 2.5f}, .board = 0};
    for (int step = 0; step < SWAY_STEPS / 4; step++)
        jump_body_step(&body, &course, step, still);
    assert_int_equal(body.board, 0);
    assert_vec3_near(body.position, velo_v3(2, 23, 2.5f), 1e-3);
}

TEST(the_landing_is_foreseen_where_the_parabola_meets_the_board)
{
    const jump_course course = course_of(1);
    const velo_vec3 run = {8, 0, 0};
    const jump_body body = {{1, 3, 2.5f}, {8, 0, 14}, NO_BOARD};
    const double seconds = (14 + sqrt(14 * 14 - 2 * 28 * 2)) / 28;
    assert_vec3_near(jump_body_foresee(body, &course, 0, run).position,
                     velo_v3((float)(1 + 8 * seconds), 3, 4.5f), 2e-3);
    assert_int_equal(jump_body_foresee(body, &course, 0, velo_v3(-8, 0, 0)).board, NO_BOARD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_two_boards_are_the_textbooks),
        cmocka_unit_test(a_jump_follows_the_equations_of_motion),
        cmocka_unit_test(it_falls_down_unless_it_stands_on_a_board),
        cmocka_unit_test(it_rises_through_a_board_and_lands_on_top),
        cmocka_unit_test(a_long_step_stops_at_the_first_board_on_its_way),
        cmocka_unit_test(no_speed_takes_it_through_a_board),
        cmocka_unit_test(a_sliding_board_carries_it),
        cmocka_unit_test(the_landing_is_foreseen_where_the_parabola_meets_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
