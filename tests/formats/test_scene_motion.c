/* Motion and levels of detail in scene files. */
#include "formats/loading.h"
#include "support/picture.h"

#define SMALL "image size=16x16\ncamera eye=0,0,10 projection=parallel width=4\n"

/* Where a point of the named thing is at a time. */
static velo_vec3 point_at(const loader *t, const char *name, double time, velo_vec3 point)
{
    velo_scene_settings(t->scene)->time = time;
    const velo_node *node = velo_node_find(velo_scene_root(t->scene), name);
    assert_non_null(node);
    return velo_mat4_point(velo_node_world_transform(node), point);
}

#define assert_goes(t, name, time, from, to) \
    assert_vec3_near(point_at(t, name, time, velo_v3 from), velo_v3 to, 1e-4)

static velo_camera camera_at(const loader *t, double time)
{
    velo_camera camera;
    velo_scene_settings(t->scene)->time = time;
    assert_true(velo_scene_place_camera(t->scene, 800, 600, &camera, NULL));
    return camera;
}

static uint32_t middle_pixel_at(const loader *t, double time)
{
    velo_scene_settings(t->scene)->time = time;
    const picture image = render(VELO_ENGINE_REFERENCE, t->scene);
    return pixel_at(&image, 8, 8);
}

LOADER_TEST(render_sets_the_time_and_the_skeleton_view)
{
    load_scene(t, "render time=1.5 skeleton=overlay");
    assert_near(velo_scene_settings(t->scene)->time, 1.5, 0);
    assert_int_equal(velo_scene_settings(t->scene)->skeleton, VELO_SKELETON_OVERLAY);
    load_scene(t, "render skeleton=overlay\nrender skeleton=no");
    assert_int_equal(velo_scene_settings(t->scene)->skeleton, VELO_SKELETON_OFF);
}

LOADER_TEST(spin_is_in_degrees_a_second_about_the_things_own_axes)
{
    load_scene(t, "box name=a spin=0,90,0 at=5,0,0\n"
                  "group spin=0,90,0 rotate=0,0,90\nbox name=b at=1,0,0\nend");
    assert_goes(t, "a", 1, (1, 0, 0), (5, 0, -1));
    assert_goes(t, "b", 0, (0, 0, 0), (0, 1, 0));
    assert_goes(t, "b", 1, (0, 0, 0), (0, 0, -1));
    assert_near(info_of(t).duration, 4, 1e-5);
}

LOADER_TEST(keys_come_in_any_order_and_start_from_the_statement)
{
    load_scene(t, "key ball time=4 at=0,0,8\nkey Ball time=2 at=0,4,0 rotate=0,360,0\n"
                  "sphere name=ball at=2,0,0 scale=3");
    assert_goes(t, "ball", -1, (0, 0, 0), (2, 0, 0));
    assert_goes(t, "ball", 1, (1, 0, 0), (1 - 3, 2, 0)); /* half a turn */
    assert_goes(t, "ball", 3, (1, 0, 0), (3, 2, 4));
    assert_goes(t, "ball", 9, (0, 0, 0), (0, 0, 8));
    assert_int_equal(t->warnings.count, 0);
}

LOADER_TEST(ease_says_how_a_key_is_reached)
{
    load_scene(t,
               "box name=a\nkey a time=4 at=32,0,0 ease=smooth\nkey a time=5 at=0,1,0 ease=step");
    assert_goes(t, "a", 1, (0, 0, 0), (32 * (3 / 16.0f - 2 / 64.0f), 0, 0));
    assert_goes(t, "a", 4.99, (0, 0, 0), (32, 0, 0));
    assert_goes(t, "a", 5, (0, 0, 0), (0, 1, 0));
}

LOADER_TEST(a_loop_lasts_until_the_last_key_of_its_name)
{
    load_scene(t, "box name=a\nkey a time=1 at=4,0,0 loop=yes\nkey a time=3 scale=4\n"
                  "box name=b\nkey b time=1 at=4,0,0\nkey b time=2 loop=yes");
    assert_goes(t, "a", 30.5, (0, 1, 0), (2, 1.5f, 0));
    assert_goes(t, "b", 1.5, (0, 0, 0), (4, 0, 0));
    assert_goes(t, "b", 2.25, (0, 0, 0), (1, 0, 0));
}

LOADER_TEST(the_later_of_two_keys_at_one_time_counts)
{
    load_scene(t, "box name=a\nkey a time=2 at=9,9,9\nkey a time=2 at=2,0,0");
    assert_goes(t, "a", 1, (0, 0, 0), (1, 0, 0));
    assert_one_warning(t, ":3: this key replaces");
}

LOADER_TEST(namesakes_move_alike_each_from_its_own_start)
{
    const velo_node *first = load_scene(t, "box name=a at=2,0,0\nbox name=a at=4,0,0\n"
                                           "light sun name=a\nkey a time=2 at=0,0,0 intensity=0");
    assert_goes(t, "a", 1, (0, 0, 0), (1, 0, 0));
    assert_near(velo_node_world_transform(velo_node_next_sibling(first)).m[0][3], 2, 1e-6);
}

LOADER_TEST(reversed_and_flattened_axes_are_kept)
{
    load_scene(t, "box name=a scale=1,-2,1\nkey a time=1 rotate=0,0,90\n"
                  "box name=b scale=-1,-1,1 spin=90,0,0\n"
                  "box name=c scale=0 rotate=0,0,90\nkey c time=1 scale=2");
    assert_goes(t, "a", 1, (1, 1, 0), (2, 1, 0));
    assert_goes(t, "b", 1, (0, 1, 0), (0, 0, -1));
    assert_goes(t, "c", 1, (1, 0, 0), (0, 2, 0));
}

LOADER_TEST(a_fitted_model_turns_about_its_centre_and_keeps_its_place_in_the_tree)
{
    load_file(t, "far.obj", "v 10 0 0\nv 14 0 0\nv 10 4 0\nf 1 2 3");
    const velo_node *first =
        load_scene(t, "model file=far.obj fit=2 name=a\nmodel file=far.obj fit=2 name=b "
                      "spin=0,0,90\nbox name=c\nkey a time=1 at=0,0,5 scale=3");
    assert_goes(t, "a", 0, (14, 0, 0), (1, -1, 0));
    assert_goes(t, "a", 1, (14, 0, 0), (3, -3, 5));
    assert_goes(t, "b", 1, (14, 0, 0), (1, 1, 0));
    assert_string_equal(velo_node_name(velo_node_next_sibling(velo_node_next_sibling(first))), "c");
}

LOADER_TEST(lights_fade_swing_and_change_colour)
{
    load_scene(t, SMALL "box\nlight sun name=lamp direction=0,0,-1\n"
                        "key lamp time=3 intensity=0.25 direction=0,-1,0 color=#ff0000");
    const double light = 0.5 * cos(VELO_PI / 3);
    assert_true(
        pixel_distance(middle_pixel_at(t, 2), pixel_of_light(light, light / 3, light / 3)) <= 1);
}

LOADER_TEST(a_light_goes_out_while_its_group_has_no_size)
{
    load_scene(t, SMALL "box\ngroup name=g scale=0\nlight sun direction=0,0,-1\nend\n"
                        "key g time=1 scale=1");
    assert_int_equal(middle_pixel_at(t, 0), BLACK_PIXEL);
    assert_int_equal(middle_pixel_at(t, 0.5), WHITE_PIXEL);
}

LOADER_TEST(the_camera_moves_and_zooms)
{
    load_scene(t, "key camera time=2 eye=4,0,6 fov=120\ncamera eye=0,0,6 fov=40");
    assert_vec3_near(camera_at(t, 1).eye, velo_v3(2, 0, 6), 1e-6);
    assert_near(velo_degrees(camera_at(t, 1).fov), 80, 1e-4);

    /* 400 pixels to either side, at a focal length of 400, are 45 degrees each. */
    load_scene(t, "camera focal=400 target=1,0,0\nkey camera time=2 fov=30 eye=0,0,3");
    assert_near(velo_degrees(camera_at(t, 1).fov), 60, 1e-4);
    assert_vec3_near(camera_at(t, 0).eye, velo_v3(0, 0, 3), 0);
    assert_int_equal(t->warnings.count, 0);
}

LOADER_TEST(the_callers_camera_beats_the_keys_for_that_property)
{
    load_file(t, "a.velo",
              "camera eye=0,0,6 projection=cylindrical\nkey camera time=2 eye=4,0,6 fov=300");
    try_loading(t, "a.velo", "camera eye=1,2,3");
    assert_vec3_near(camera_at(t, 2).eye, velo_v3(1, 2, 3), 0);
    assert_near(velo_degrees(camera_at(t, 2).fov), 300, 1e-3);
    try_loading(t, "a.velo", "camera fov=50 projection=planar");
    assert_vec3_near(camera_at(t, 2).eye, velo_v3(4, 0, 6), 0);
    assert_near(velo_degrees(camera_at(t, 2).fov), 50, 1e-4);
}

LOADER_TEST(many_shapes_each_follow_their_own_keys)
{
    long_text text = {0};
    for (int i = 0; i < 20000; i++)
        append(&text, "key b%d time=2 at=%d,0,0\nbox name=b%d\n", 19999 - i, 2 * (19999 - i), i);
    load_scene(t, text.items);
    free(text.items);
    assert_goes(t, "b12345", 1, (0, 0, 0), (12345, 0, 0));
}

LOADER_TEST(detail_chooses_a_child_by_distance)
{
    load_scene(t, SMALL "material m shading=unlit\ngroup detail=12,30 name=g\n"
                        "box material=m color=#f00\nbox material=m color=#0f0\nend\n"
                        "key g time=100 at=0,0,-100");
    assert_int_equal(t->warnings.count, 0);
    assert_int_equal(middle_pixel_at(t, 1.9), RED_PIXEL);
    assert_int_equal(middle_pixel_at(t, 2.1), GREEN_PIXEL);
    assert_int_equal(middle_pixel_at(t, 20.1), BLACK_PIXEL);

    load_scene(t, "\ngroup detail=5,9\nbox\nend");
    assert_one_warning(t, ":2: detail= has more distances (2) than the group has levels (1)");
}

LOADER_TEST(mistakes_are_refused_at_their_line)
{
    load_file(t, "m.obj", THREE_VERTICES "f 1 2 3");
    static const refusal cases[] = {
        {"box name=ball\nkey bal time=1 at=0,1,0", ":2: ", "did you mean 'ball'?"},
        {"box\nkey box time=1 at=0,1,0", ":2: ", "give a shape, a group or a light that name="},
        {"key time=1", ":1: ", "must be followed by what it moves"},
        {"box name=a\nkey a at=0,1,0", ":2: ", "needs a value for 'time'"},
        {"box name=a\nkey a time=1", ":2: ", "changes nothing"},
        {"box name=a\nkey a time=-1 at=0,1,0", ":2: ", "time=-1"},
        {"box name=a\nkey a time=1 fov=3", ":2: ", "cannot change fov; it takes at, rotate, scale"},
        {"light sun name=a\nkey a time=1 position=1,1,1", ":2: ", "takes direction, color"},
        {"light sun name=a\nkey a time=9 intensity=-1", ":2: ", "intensity=-1"},
        {"light sun name=a\nkey a time=9 direction=0,0,0", ":2: ", "points nowhere"},
        {"key camera time=1 fov=90 eye=1,1,1\nkey camera time=9 fov=180 loop=yes",
         ":2: ", "too wide"},
        {"camera eye=1,1,1\nkey camera time=9 eye=0,0,0", ":2: ", "is on the target"},
        {"\nkey camera time=9 target=1,0,0", ":2: ", "needs an eye"},
        {"model file=m.obj\nkey m.obj time=1 at=1,1,1", ":2: ", "give the model a name="},
        {"model file=m.obj speed=2", ":1: ", "has no animations"},
        {"group detail=30,10\nend", ":1: ", "from near to far"},
        {"group detail=0\nend", ":1: ", "above 0"},
        {"group detail=1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17\nend", ":1: ", "limit of 16"},
        {"group detail=10\nbox\nbox\nbox\nend", ":5: ", "chooses among only 2"},
    };
    assert_refused(t, "a.velo", cases, VELO_COUNT(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loader_test(render_sets_the_time_and_the_skeleton_view),
        loader_test(spin_is_in_degrees_a_second_about_the_things_own_axes),
        loader_test(keys_come_in_any_order_and_start_from_the_statement),
        loader_test(ease_says_how_a_key_is_reached),
        loader_test(a_loop_lasts_until_the_last_key_of_its_name),
        loader_test(the_later_of_two_keys_at_one_time_counts),
        loader_test(namesakes_move_alike_each_from_its_own_start),
        loader_test(reversed_and_flattened_axes_are_kept),
        loader_test(a_fitted_model_turns_about_its_centre_and_keeps_its_place_in_the_tree),
        loader_test(lights_fade_swing_and_change_colour),
        loader_test(a_light_goes_out_while_its_group_has_no_size),
        loader_test(the_camera_moves_and_zooms),
        loader_test(the_callers_camera_beats_the_keys_for_that_property),
        loader_test(many_shapes_each_follow_their_own_keys),
        loader_test(detail_chooses_a_child_by_distance),
        loader_test(mistakes_are_refused_at_their_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
