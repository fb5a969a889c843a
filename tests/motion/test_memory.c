/* Skeletons free all that they take, and a moving figure allocates only for its first frame. */
#include "motion/rig.h"
#include "support/allocations.h"
#include "support/picture.h"

static bool build_draw_and_free(const void *engine, velo_error *error)
{
    velo_scene *scene = velo_scene_create(error);
    const arm made = try_add_arm(velo_scene_root(scene), velo_material_defaults(), error);
    const velo_track zoom = {VELO_PROPERTY_FOV, &(velo_keyframe){.value.x = 1}, .key_count = 1};
    picture image = blank_picture(8, 8);
    if (scene)
        velo_scene_settings(scene)->skeleton = VELO_SKELETON_OVERLAY;
    const bool done =
        made.sleeve && velo_node_set_details(made.hand, &(float){1}, 1, error) &&
        velo_node_add_copy(made.elbow, made.figure, error) &&
        velo_scene_add_camera_track(scene, &zoom, error) &&
        try_render(*(const velo_engine *)engine, scene, picture_pixels(&image), error);
    velo_node_remove(made.shoulder);
    velo_scene_free(scene);
    return done;
}

ENGINE_TEST(freeing_a_skeleton_leaks_nothing_however_far_it_was_built)
{
    fail_each_allocation("a skeleton", build_draw_and_free, &engine);
}

static bool add_figure_and_free(const void *unused, velo_error *error)
{
    (void)unused;
    velo_scene *scene = velo_scene_create(error);
    const bool done = velo_node_add_figure(velo_scene_root(scene), error) != NULL;
    assert_true(done || !velo_node_first_child(velo_scene_root(scene)));
    velo_scene_free(scene);
    return done;
}

TEST(the_figure_is_added_whole_or_not_at_all)
{
    fail_each_allocation("the figure", add_figure_and_free, NULL);
}

ENGINE_TEST(later_poses_allocate_nothing)
{
    velo_scene *scene = velo_scene_create(NULL);
    assert_true(velo_node_play(add_arm(velo_scene_root(scene), unlit(RED)).figure, NULL, NULL));
    velo_renderer *renderer =
        velo_renderer_create(&(velo_renderer_options){.engine = engine}, NULL);
    picture image = blank_picture(32, 32);
    for (int frame = 0; frame < 5; frame++) {
        watch_allocations();
        velo_scene_settings(scene)->time = frame / 2.0;
        assert_true(velo_render(renderer, scene, picture_pixels(&image), NULL));
        assert_int_equal(allocations_seen() > 0, frame == 0);
    }
    velo_renderer_free(renderer);
    velo_scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(freeing_a_skeleton_leaks_nothing_however_far_it_was_built),
        cmocka_unit_test(the_figure_is_added_whole_or_not_at_all),
        cmocka_unit_test(later_poses_allocate_nothing),
    };
    return run_on_each_engine(tests);
}
