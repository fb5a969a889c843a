/* Choosing and playing a figure's animations. */
#include "motion/rig.h"

/* "east" goes 10 along x in two seconds, and "up" 3 along y in three. At rest it is at z = 1. */
static velo_node *add_traveller(velo_scene *scene)
{
    const velo_keyframe east[] = {{.time = 0}, {.time = 2, .value = {10, 0, 0, 0}}};
    const velo_keyframe up[] = {{.time = 0}, {.time = 3, .value = {0, 3, 0, 0}}};
    velo_error error = {0};
    velo_node *figure = velo_node_add_group(velo_scene_root(scene), &error);
    velo_node *body =
        velo_node_add_bone(figure, "body", velo_mat4_translation(velo_v3(0, 0, 1)), &error);
    velo_node_add_animation(figure, (velo_animation){"east", 2}, &error);
    velo_node_add_animation(figure, (velo_animation){"up", 3}, &error);
    velo_node_add_track(body, &(velo_track){VELO_PROPERTY_AT, east, 2, .animation = "east"},
                        &error);
    velo_node_add_track(body, &(velo_track){VELO_PROPERTY_AT, up, 2, .animation = "up"}, &error);
    assert_ok(&error);
    return figure;
}

static velo_vec3 body_at(velo_scene *scene, velo_node *figure, double time)
{
    return origin_at(scene, velo_node_find(figure, "body"), time);
}

TEST(the_first_plays_until_another_is_chosen)
{
    velo_scene *scene = plain_scene(8, 8);
    velo_node *figure = add_traveller(scene);
    assert_vec3_near(body_at(scene, figure, 2.5), velo_v3(2.5F, 0, 0), 1e-6);
    velo_playback playback = velo_playback_defaults();
    playback.animation = "up";
    assert_true(velo_node_play(velo_scene_root(scene), &playback, NULL));
    assert_vec3_near(body_at(scene, figure, 2.5), velo_v3(0, 2.5F, 0), 1e-6);
    velo_node_stop(figure);
    assert_vec3_near(body_at(scene, figure, 2.5), velo_v3(0, 0, 1), 0);
    velo_scene_free(scene);
}

TEST(each_copy_has_a_clock_of_its_own)
{
    velo_scene *scene = plain_scene(8, 8);
    velo_node *figure = add_traveller(scene);
    velo_node *late = velo_node_add_copy(velo_scene_root(scene), figure, NULL);
    assert_true(velo_node_play(late, &(velo_playback){"east", 0.5F, 1, false}, NULL));
    assert_near(body_at(scene, figure, 1).x, 5, 1e-6);
    assert_near(body_at(scene, late, 1).x, 7.5, 1e-6);
    assert_near(body_at(scene, late, 3).x, 10, 0);
    velo_scene_free(scene);
}

TEST(a_part_that_is_copied_alone_leaves_the_animations_behind)
{
    velo_scene *scene = plain_scene(8, 8);
    velo_node *body = velo_node_find(add_traveller(scene), "body");
    const velo_node *copy = velo_node_add_copy(add_traveller(scene), body, NULL);
    assert_vec3_near(origin_at(scene, copy, 1), velo_v3(0, 0, 1), 0);
    velo_scene_free(scene);
}

TEST(they_are_listed_and_counted)
{
    velo_scene *scene = plain_scene(8, 8);
    velo_node *figure = add_traveller(scene);
    assert_int_equal(velo_node_animation_count(figure), 2);
    assert_string_equal(velo_node_animation(figure, 1).name, "up");
    assert_near(velo_node_animation(figure, 1).duration, 3, 0);
    assert_null(velo_node_animation(figure, 2).name);

    velo_scene_info info;
    assert_true(velo_node_play(figure, &(velo_playback){"up", -0.5F, 0, true}, NULL));
    assert_true(velo_scene_measure(scene, &info, NULL));
    assert_int_equal(info.animations, 2);
    assert_int_equal(info.bones, 1);
    assert_near(info.duration, 6, 0);
    velo_scene_free(scene);
}

TEST(a_wrong_name_gets_the_choices)
{
    velo_scene *scene = plain_scene(8, 8);
    velo_error error = {0};
    velo_node_play(velo_scene_root(scene), NULL, &error);
    assert_failed(&error, VELO_ERROR_INVALID, "no animations");
    velo_node *figure = add_traveller(scene);
    velo_node_play(velo_scene_root(scene), &(velo_playback){"west", 1, 0, true}, &error);
    assert_failed(&error, VELO_ERROR_INVALID, "no animation 'west'; choose from 'east', 'up'");
    velo_node_add_animation(figure, (velo_animation){"up", 1}, &error);
    assert_failed(&error, VELO_ERROR_INVALID, "already has");
    velo_scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_plays_until_another_is_chosen),
        cmocka_unit_test(each_copy_has_a_clock_of_its_own),
        cmocka_unit_test(a_part_that_is_copied_alone_leaves_the_animations_behind),
        cmocka_unit_test(they_are_listed_and_counted),
        cmocka_unit_test(a_wrong_name_gets_the_choices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
