/* Tracks, animations and skeletons. */
#include "program.h"

static const float quarter = (float)(VELO_PI / 2);

/* From one value at time 0 to another at time 2. The keys last until the next call. */
static velo_track track_of(velo_property property, velo_vec4 from, velo_vec4 to, velo_ease ease)
{
    static velo_keyframe keys[2];
    keys[0] = (velo_keyframe){.value = from};
    keys[1] = (velo_keyframe){.time = 2, .value = to, .ease = ease};
    return (velo_track){.property = property, .keys = keys, .key_count = 2};
}

/* Where the node has taken the point (1, 0, 0) by a time. */
static velo_vec3 tip_at(velo_scene *scene, const velo_node *node, double time)
{
    velo_scene_settings(scene)->time = time;
    return velo_mat4_point(velo_node_world_transform(node), velo_v3(1, 0, 0));
}

TEST(tracks_move_nodes)
{
    const struct {
        velo_property property;
        velo_vec4 from, to;
        velo_ease ease;
        double time;
        velo_vec2 tip;
    } cases[] = {
        {VELO_PROPERTY_AT, {0, 0, 0, 0}, {0, 32, 0, 0}, VELO_EASE_LINEAR, 3.5, {1, 8}},
        {VELO_PROPERTY_AT, {0, 0, 0, 0}, {0, 32, 0, 0}, VELO_EASE_SMOOTH, 0.5, {1, 5}},
        {VELO_PROPERTY_SCALE, {2, 2, 2, 0}, {4, 4, 4, 0}, VELO_EASE_STEP, 1.5, {2, 0}},
        {VELO_PROPERTY_ANGLES, {0, 0, 0, 0}, {0, 0, 4 * quarter, 0}, VELO_EASE_LINEAR, 1, {-1, 0}},
        {VELO_PROPERTY_TURN, {0, 0, 0, 1}, {0, 0, 0.6f, 0.8f}, VELO_EASE_LINEAR, 1, {0.8f, 0.6f}},
    };
    velo_scene *scene = dark_scene();
    for (size_t i = 0; i < COUNT(cases); i++) {
        velo_node *node = velo_node_add_group(velo_scene_root(scene), NULL);
        velo_track track = track_of(cases[i].property, cases[i].from, cases[i].to, cases[i].ease);
        track.period = 3;
        assert_true(velo_node_add_track(node, &track, NULL));
        assert_vec3(tip_at(scene, node, cases[i].time), cases[i].tip.x, cases[i].tip.y, 0);
    }
    assert_true(velo_node_set_spin(velo_scene_root(scene), velo_v3(0, 0, quarter), NULL));
    assert_vec3(tip_at(scene, velo_scene_root(scene), 1), 0, 1, 0);
    velo_scene_free(scene);
}

TEST(tracks_move_lights_and_the_camera)
{
    const velo_property of_light[] = {VELO_PROPERTY_POSITION, VELO_PROPERTY_DIRECTION,
                                      VELO_PROPERTY_COLOR, VELO_PROPERTY_INTENSITY};
    const velo_vec4 light[] = {{5, 5, 5, 0}, {0, 0, -1, 0}, {0, 1, 0, 0}, {0.5f, 0, 0, 0}};
    const velo_property of_camera[] = {VELO_PROPERTY_EYE, VELO_PROPERTY_TARGET, VELO_PROPERTY_UP,
                                       VELO_PROPERTY_FOV};
    const velo_vec4 camera[] = {{0, 0, 1, 0}, {0, 0, -7, 0}, {1, 0, 0, 0}, {1, 0, 0, 0}};
    velo_scene *scene = dark_scene();
    velo_node *sun = add_sun(scene, velo_v3(0, 1, 0), false);
    add_card(scene, 2, 2, velo_material_defaults());
    for (int i = 0; i < 4; i++) {
        velo_track track = track_of(of_light[i], light[i], light[i], VELO_EASE_LINEAR);
        assert_true(velo_node_add_track(sun, &track, NULL));
        track = track_of(of_camera[i], camera[i], camera[i], VELO_EASE_LINEAR);
        assert_true(velo_scene_add_camera_track(scene, &track, NULL));
    }
    assert_true(middle_shows(scene, velo_color_mix(GREEN, BLACK, 0.5f)));

    velo_camera placed;
    assert_true(velo_scene_place_camera(scene, SIDE, SIDE, &placed, NULL));
    assert_vec3(velo_v3(placed.eye.z, placed.target.z, placed.up.x), 1, -7, 1);
    assert_near(placed.fov, 1);
    velo_scene_camera(scene)->follows_tracks = false;
    assert_true(velo_scene_place_camera(scene, SIDE, SIDE, &placed, NULL));
    assert_near(placed.fov, quarter);
    velo_scene_free(scene);
}

TEST(an_animation_has_a_clock_of_its_own)
{
    velo_scene *scene = dark_scene();
    velo_node *figure = velo_node_add_group(velo_scene_root(scene), NULL);
    assert_true(
        velo_node_add_animation(figure, (velo_animation){.name = "rise", .duration = 2}, NULL));
    velo_track track =
        track_of(VELO_PROPERTY_AT, velo_v4(0, 0, 0, 0), velo_v4(0, 2, 0, 0), VELO_EASE_LINEAR);
    track.animation = velo_node_animation(figure, 0).name;
    assert_true(velo_node_add_track(figure, &track, NULL));
    assert_near(tip_at(scene, figure, 2.5).y, 0.5);

    velo_playback playback = velo_playback_defaults();
    playback.animation = "rise";
    playback.speed = 0.5f;
    playback.offset = 1;
    playback.loop = false;
    assert_true(velo_node_play(figure, &playback, NULL));
    assert_near(tip_at(scene, figure, 1).y, 1.5);
    assert_near(tip_at(scene, figure, 9).y, 2);
    velo_node_stop(figure);
    assert_near(tip_at(scene, figure, 1).y, 0);

    const velo_node *walker = velo_node_add_figure(velo_scene_root(scene), NULL);
    assert_true(velo_node_animation_count(walker) >= 3 && VELO_FIGURE_SPEED > 0);
    assert_string_equal(velo_node_animation(walker, 0).name, "walk");
    assert_true(velo_node_find(walker, "suit") && velo_node_find(walker, "trim"));
    velo_scene_free(scene);
}

TEST(a_skin_follows_its_bone)
{
    velo_scene *scene = dark_scene();
    velo_node *card = add_card(scene, 8, 2, unlit(BLUE));
    velo_node *bone = velo_node_add_bone(velo_scene_root(scene), "arm", velo_mat4_identity(), NULL);
    velo_bone_weight weights[4];
    for (uint32_t i = 0; i < 4; i++)
        weights[i] = (velo_bone_weight){.vertex = i, .bone = 0, .weight = 1};
    const velo_mat4 offset = velo_node_transform(card);
    const velo_skin skin = {
        .bones = &bone, .bone_count = 1, .offsets = &offset, .weights = weights, .weight_count = 4};
    assert_true(velo_node_is_bone(bone) && velo_node_set_skin(card, &skin, NULL));
    velo_node_set_transform(bone, velo_mat4_translation(velo_v3(0, 0, -10)));
    assert_int_equal(count_drawn(scene, BLUE), 7 * 7);

    const velo_skeleton_view views[] = {VELO_SKELETON_OFF, VELO_SKELETON_OVERLAY,
                                        VELO_SKELETON_ALONE};
    for (size_t i = 0; i < COUNT(views); i++) {
        velo_scene_settings(scene)->skeleton = views[i];
        const picture p = draw(scene);
        assert_int_equal(shows(&p, MIDDLE + 3, MIDDLE, BLUE), i == 0);
        assert_int_equal(shows(&p, MIDDLE + 3, MIDDLE, BLACK), i == 2);
    }
    velo_scene_free(scene);
}

TEST(bones_combine_from_the_root_down)
{
    const velo_mat4 step = velo_mat4_translation(velo_v3(1, 0, 0));
    velo_posed_bone second = {.local = step}, first = {.local = step, .next_sibling = &second};
    velo_posed_bone root = {.local = step, .first_child = &first};
    velo_combine_bones(&root, velo_mat4_rotation(velo_v3(0, 0, 1), quarter));
    assert_vec3(velo_mat4_point(second.combined, velo_v3(0, 0, 0)), 0, 2, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tracks_move_nodes),
        cmocka_unit_test(tracks_move_lights_and_the_camera),
        cmocka_unit_test(an_animation_has_a_clock_of_its_own),
        cmocka_unit_test(a_skin_follows_its_bone),
        cmocka_unit_test(bones_combine_from_the_root_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
