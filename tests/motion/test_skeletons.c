/* Bones, their combined matrices, and the view that shows them. */
#include "motion/rig.h"
#include "support/picture.h"

TEST(a_two_bone_arm_ends_where_trigonometry_says)
{
    velo_scene *scene = plain_scene(8, 8);
    const arm made = add_arm(velo_scene_root(scene), unlit(RED));
    for (int i = 0; i < 49; i++) {
        const int row = i / 7, column = i % 7;
        const float a = 0.9F * row - 3, b = 0.8F * column - 2;
        bend(made.shoulder, a);
        bend(made.elbow, b);
        const velo_vec3 expected = {UPPER_LENGTH * cosf(a) + LOWER_LENGTH * cosf(a + b),
                                    UPPER_LENGTH * sinf(a) + LOWER_LENGTH * sinf(a + b), 0};
        assert_vec3_near(origin_at(scene, made.hand, 0), expected, 1e-5);
    }
    velo_scene_free(scene);
}

TEST(an_animation_turns_a_bone_at_an_even_speed)
{
    velo_scene *scene = plain_scene(8, 8);
    const arm made = add_arm(velo_scene_root(scene), unlit(RED));
    assert_true(velo_node_play(made.figure, NULL, NULL));
    for (int step = 0; step <= 8; step++) {
        const float angle = velo_radians(90) * step / 8;
        const velo_vec3 expected = {UPPER_LENGTH + LOWER_LENGTH * cosf(angle),
                                    LOWER_LENGTH * sinf(angle), 0};
        assert_vec3_near(origin_at(scene, made.hand, step / 4.0), expected, 1e-5);
    }
    velo_scene_free(scene);
}

/* A unit is 20 pixels. The joints are at x = 10.5, 70.5 and 110.5, in the middle of row 20. */
static picture render_arm(velo_engine engine, velo_skeleton_view view)
{
    velo_scene *scene = plain_scene(120, 41);
    velo_scene_camera(scene)->projection = VELO_PROJECTION_PARALLEL;
    velo_scene_camera(scene)->width = 6;
    velo_scene_settings(scene)->skeleton = view;
    velo_scene_settings(scene)->ambient = WHITE;
    const arm made = add_arm(velo_scene_root(scene), unlit(BLUE));
    velo_node_set_transform(made.figure, velo_mat4_translation(velo_v3(-2.475F, 0, -4)));
    velo_node_set_transform(made.sleeve, velo_mat4_translation(velo_v3(0, 0, 0.5F)));
    velo_node_set_transform(made.shoulder, velo_mat4_translation(velo_v3(0, 0, -1)));
    const velo_bone_weight none = {0};
    const velo_skin loose = {&made.hand, 1, NULL, &none, 1};
    assert_true(velo_node_set_skin(made.sleeve, &loose, NULL));
    add_card(scene, (velo_extent){-3, 3, -2, -0.75F}, -6, unlit(WHITE));
    return render_and_free(engine, scene);
}

ENGINE_TEST(alone_it_is_balls_and_lines_from_red_to_green)
{
    const picture image = render_arm(engine, VELO_SKELETON_ALONE);
    /* A line reaches half its width of 1.5 pixels past each end. */
    assert_pixel(&image, 25, 20, pixel_of_light(45.75 / 61.5, 15.75 / 61.5, 0));
    assert_pixel(&image, 100, 20, pixel_of_light(10.75 / 41.5, 30.75 / 41.5, 0));
    assert_pixel(&image, 70, 19, pixel_of_light(0.95, 0.95, 0.95));
    assert_pixel(&image, 25, 15, BLACK_PIXEL);
    assert_pixel(&image, 25, 40, WHITE_PIXEL);
}

ENGINE_TEST(as_an_overlay_it_shows_through_its_skin_alone)
{
    const picture hidden = render_arm(engine, VELO_SKELETON_OFF);
    assert_pixel(&hidden, 25, 20, BLUE_PIXEL);
    const picture image = render_arm(engine, VELO_SKELETON_OVERLAY);
    assert_pixel(&image, 40, 20, pixel_of_light(0.6 * 0.5, 0.6 * 0.5, 0.4));
    assert_pixel(&image, 25, 15, pixel_of_light(0, 0, 0.4));
    assert_pixel(&image, 25, 40, WHITE_PIXEL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_two_bone_arm_ends_where_trigonometry_says),
        cmocka_unit_test(an_animation_turns_a_bone_at_an_even_speed),
        cmocka_unit_test(alone_it_is_balls_and_lines_from_red_to_green),
        cmocka_unit_test(as_an_overlay_it_shows_through_its_skin_alone),
    };
    return run_on_each_engine(tests);
}
