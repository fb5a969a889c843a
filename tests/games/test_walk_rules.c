/* Walk's rules: moving, turning, seeing and winning. */
#include "common/step.h"
#include "support/check.h"
#include "walk/pilot.h"

static void hold(walk_game *game, steering wish, int steps)
{
    game->wish = wish;
    for (int i = 0; i < steps; i++)
        walk_step(game);
}

static void watch_demo(walk_game *game, int steps)
{
    for (int i = 0; i < steps && !game->round.won_at; i++) {
        pilot_play(game);
        walk_step(game);
    }
}

/* Easing in loses just the distance that easing out gains. */
TEST(up_and_down_move_along_the_heading)
{
    walk_game game = walk_start(1);
    game.round.player.heading = velo_v3(-0.6f, 0.8f, 0);
    hold(&game, (steering){.forward = 1}, STEPS_PER_SECOND);
    hold(&game, (steering){0}, 2 * STEPS_PER_SECOND);
    assert_vec3_near(game.round.player.eye,
                     velo_v3(10 - 0.6f * WALKER_SPEED, 0.8f * WALKER_SPEED, 1), 1e-3);
    hold(&game, (steering){.forward = -1}, STEPS_PER_SECOND);
    hold(&game, (steering){0}, 2 * STEPS_PER_SECOND);
    assert_vec3_near(game.round.player.eye, velo_v3(10, 0, 1), 1e-3);
    assert_vec3_near(game.round.player.heading, velo_v3(-0.6f, 0.8f, 0), 1e-6);
}

TEST(turning_is_even_and_keeps_the_length)
{
    velo_vec3 heading = {1, 0, 0};
    for (int i = 1; i <= 100000; i++) {
        const velo_vec3 before = heading;
        heading = turn_heading(heading, 0.04f);
        assert_near(velo_vec3_length(heading), 1, 2e-7);
        assert_near(velo_vec3_cross(before, heading).z, sin(atan(0.04)), 1e-6);
        assert_near(heading.z, 0, 0);
    }
}

TEST(a_turn_starts_and_ends_gently)
{
    walk_game game = walk_start(1);
    float last = 0, total = 0;
    for (int i = 0; i < 3 * STEPS_PER_SECOND; i++) {
        const velo_vec3 before = game.round.player.heading;
        hold(&game, (steering){.left = i < STEPS_PER_SECOND}, 1);
        const float turn = velo_degrees(bearing_of(before, game.round.player.heading));
        assert_near(turn, 0, 2.5);
        assert_near(turn, last, 0.4);
        last = turn;
        total += turn;
    }
    assert_near(total, velo_degrees(WALKER_TURN_SPEED), 0.1);
    assert_that(game.round.player.heading.y < 0, "facing -x, the left is -y");
    assert_vec3_near(game.round.player.eye, velo_v3(10, 0, 1), 0);
}

TEST(only_the_cylinder_sees_down_the_side_corridors)
{
    for (int cylinder = 0; cylinder < 2; cylinder++) {
        walk_game game = walk_start(1);
        game.cylinder = cylinder;
        hold(&game, (steering){.forward = 1}, 7 * STEPS_PER_SECOND);
        assert_that(game.round.player.eye.x < -12, "it has not passed the crossing");
        for (int side = -1; side <= 1; side += 2) {
            /* The wall or passage beyond the first cell of the side corridor. */
            const tile end = tile_at(velo_v3(-10, 6 * side, 0));
            assert_int_equal(game.round.view.seen[end.row][end.column], cylinder);
        }
    }
}

static void visit(walk_game *game, tile place)
{
    game->round.player.eye = tile_center(place, 1);
    hold(game, (steering){0}, 1);
}

TEST(the_mirror_wants_all_four_gems)
{
    walk_game game = walk_start(1);
    for (int i = 0; i < GEMS; i++) {
        visit(&game, game.round.plan.mirror);
        visit(&game, game.round.plan.gems[i]);
        assert_int_equal(count_taken(&game.round), i + 1);
        assert_int_equal(game.round.won_at, 0);
    }
    visit(&game, game.round.plan.mirror);
    assert_int_equal(game.round.won_at, 9);
    hold(&game, (steering){1, 1}, 5 * STEPS_PER_SECOND);
    assert_vec3_near(game.round.player.heading,
                     velo_vec3_scale(step_direction(game.round.plan.mirror_facing), -1), 1e-3);

    walk_next_round(&game);
    assert_int_equal(count_taken(&game.round), 0);
    assert_true(is_in_court(&game.round));
    assert_int_equal(game.best, 9);
}

TEST(the_demo_gets_through_and_goes_on)
{
    for (int seed = 0; seed < 8; seed++) {
        walk_game game = walk_start(seed);
        watch_demo(&game, 180 * STEPS_PER_SECOND);
        assert_that(game.round.won_at > 0, "the demo is lost in the maze of seed %d", seed);
        hold(&game, (steering){0}, 6 * STEPS_PER_SECOND);
        pilot_play(&game);
        assert_int_equal(game.number, 2);
    }
}

TEST(the_seed_decides_the_demo)
{
    walk_game games[] = {walk_start(1), walk_start(1), walk_start(2)};
    for (size_t i = 0; i < VELO_COUNT(games); i++)
        watch_demo(&games[i], 30 * STEPS_PER_SECOND);
    const velo_vec3 eye = games[0].round.player.eye;
    assert_vec3_near(games[1].round.player.eye, eye, 0);
    assert_true(velo_vec3_length(velo_vec3_sub(games[2].round.player.eye, eye)) > 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(up_and_down_move_along_the_heading),
        cmocka_unit_test(turning_is_even_and_keeps_the_length),
        cmocka_unit_test(a_turn_starts_and_ends_gently),
        cmocka_unit_test(only_the_cylinder_sees_down_the_side_corridors),
        cmocka_unit_test(the_mirror_wants_all_four_gems),
        cmocka_unit_test(the_demo_gets_through_and_goes_on),
        cmocka_unit_test(the_seed_decides_the_demo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
