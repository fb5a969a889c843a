/* Jump: each camera's rule, and the way that the keys run under it. */
#include "support/check.h"

#include "jump/level.h"
#include "jump/pilot.h"

static void hold(jump_play *play, jump_controls keys, int steps)
{
    keys.camera = play->camera.kind;
    for (int i = 0; i < steps; i++)
        jump_play_step(play, &keys);
}

/* Takes a step of running, turning and jumping at random. */
static void romp(jump_play *play, random_source *random)
{
    const jump_controls keys = {.forward = random_below(random, 3) - 1,
                                .right = random_below(random, 3) - 1,
                                .turn_right = random_below(random, 3) - 1,
                                .jump = random_below(random, 4) == 0};
    hold(play, keys, 1 + random_below(random, 20));
}

static velo_vec3 sight_of(const jump_play *play)
{
    return velo_vec3_unit(velo_vec3_sub(play->camera.target, play->camera.eye));
}

TEST(the_first_person_sees_from_within_and_ahead)
{
    jump_play play = jump_play_make(1, CAMERA_FIRST_PERSON);
    random_source random = {1};
    for (int i = 0; i < 300; i++) {
        romp(&play, &random);
        assert_vec3_near(play.camera.eye, raised(play.body.position, 1.3f), 1e-5);
        assert_near(level_turn(level_bearing(sight_of(&play)), play.facing), 0, 1e-4);
    }
}

TEST(the_camera_behind_keeps_its_place_in_the_players_frame)
{
    jump_play play = jump_play_make(1, CAMERA_BEHIND);
    random_source random = {2};
    for (int i = 0; i < 300; i++) {
        romp(&play, &random);
        const velo_mat4 frame =
            velo_mat4_placement(velo_v3(1, 1, 1), velo_v3(0, 0, play.facing), play.body.position);
        assert_vec3_near(play.camera.eye, velo_mat4_point(frame, velo_v3(-8, 0, 5)), 1e-4);
    }
}

TEST(the_trailing_camera_moves_only_when_its_slack_is_used_up)
{
    jump_play play = jump_play_make(1, CAMERA_TRAILING);
    const velo_vec3 start = play.camera.eye;
    hold(&play, (jump_controls){.forward = 1}, 10);
    assert_near(play.body.position.x, 3.5, 0.2);
    assert_vec3_near(play.camera.eye, start, 1e-4);
    hold(&play, (jump_controls){.forward = 1}, 25);
    assert_near(play.body.position.x - play.camera.eye.x, 9.5, 1e-4);

    random_source random = {3};
    for (int i = 0; i < 300; i++) {
        romp(&play, &random);
        assert_near(level_distance(play.camera.eye, play.body.position), 8, 1.5001);
    }
}

TEST(the_orbit_is_a_sphere_on_which_only_the_player_moves_it)
{
    jump_play play = jump_play_make(1, CAMERA_ORBIT);
    const velo_vec3 stood = play.body.position;
    hold(&play, (jump_controls){.drag = {FULL_TURN / 4, 0.5f - play.camera.tilt}, .zoom = 1}, 1);
    const velo_vec3 offset = velo_vec3_scale(velo_v3(0, cosf(0.5f), sinf(0.5f)), 12 * 0.88f);
    assert_vec3_near(play.body.position, stood, 0);
    assert_near(play.facing, 0, 0);
    for (int i = 0; i < 20; i++) {
        assert_vec3_near(velo_vec3_sub(play.camera.eye, play.camera.target), offset, 1e-4);
        assert_near(level_distance(play.camera.target, play.body.position), 0, 0);
        hold(&play, (jump_controls){.right = -1, .jump = true}, 1);
    }
    hold(&play, (jump_controls){.drag = {0, 100}, .zoom = 100}, 1);
    assert_that(sight_of(&play).z > -0.995f, "it has gone over the pole");
    assert_near(play.camera.distance, 4, 0);
}

TEST(an_areas_camera_stands_still_and_cuts_at_each_flag)
{
    jump_play play = jump_play_make(1, CAMERA_AREA);
    int cuts = 0;
    while (play.finished == NEVER && play.step < 6000) {
        const velo_vec3 before = play.camera.eye;
        const jump_controls keys = jump_pilot(&play, CAMERA_AREA);
        jump_play_step(&play, &keys);
        assert_near(level_distance(play.camera.target, play.body.position), 0, 0);
        if (velo_vec3_length(velo_vec3_sub(play.camera.eye, before)) > 0)
            assert_int_equal(play.body.board, ++cuts * AREA_BOARDS);
    }
    assert_int_equal(cuts, AREA_COUNT - 1);
}

TEST(held_keys_keep_their_meaning_across_a_cut)
{
    jump_play play = jump_play_make(1, CAMERA_AREA);
    hold(&play, (jump_controls){.right = 1}, 1);
    play.body =
        (jump_body){.position = raised(jump_top(play.course.boards[AREA_BOARDS].home), 0.01f),
                    .board = NO_BOARD};
    hold(&play, (jump_controls){.right = 1}, 5);
    assert_int_equal(play.body.board, AREA_BOARDS);
    assert_vec3_near(play.run, velo_v3(8, 0, 0), 1e-5);
    hold(&play, (jump_controls){0}, 1);
    hold(&play, (jump_controls){.right = 1}, 1);
    assert_vec3_near(play.run, velo_v3(0, 8, 0), 1e-5);
}

/* velo's own view matrix says which way that is. */
TEST(up_runs_into_the_picture_and_right_to_its_right)
{
    for (jump_camera_kind kind = 0; kind < CAMERA_COUNT; kind++)
        for (int right = 0; right <= 1; right++) {
            jump_play play = jump_play_make(1, kind);
            hold(&play, (jump_controls){.drag = {2, 0}}, 1);
            hold(&play, (jump_controls){.forward = !right, .right = right}, 1);
            const velo_mat4 view =
                velo_mat4_look_at(play.camera.eye, play.camera.target, velo_v3(0, 0, 1));
            const velo_vec3 seen = velo_mat4_direction(view, play.run);
            assert_that((right ? seen.x : -seen.z) > 0.6f * RUN_SPEED, "under camera %d", kind);
        }
}

TEST(a_board_fades_while_it_hides_the_player)
{
    jump_play play = jump_play_make(1, CAMERA_BEHIND);
    hold(&play, (jump_controls){0}, 20);
    assert_near(play.veils[1], 0, 0);
    play.body.position.x = 8.5f; /* under the second board */
    hold(&play, (jump_controls){0}, 20);
    assert_near(play.veils[1], 1, 0);
    assert_near(play.veils[0], 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_person_sees_from_within_and_ahead),
        cmocka_unit_test(the_camera_behind_keeps_its_place_in_the_players_frame),
        cmocka_unit_test(the_trailing_camera_moves_only_when_its_slack_is_used_up),
        cmocka_unit_test(the_orbit_is_a_sphere_on_which_only_the_player_moves_it),
        cmocka_unit_test(an_areas_camera_stands_still_and_cuts_at_each_flag),
        cmocka_unit_test(held_keys_keep_their_meaning_across_a_cut),
        cmocka_unit_test(up_runs_into_the_picture_and_right_to_its_right),
        cmocka_unit_test(a_board_fades_while_it_hides_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
