/* Baking and capturing free all that they take, and kept results cost a frame nothing. */
#include "bake/stage.h"
#include "support/allocations.h"

static velo_scene *try_building(velo_error *error)
{
    velo_scene *scene = velo_scene_create(error);
    velo_light sun = velo_light_defaults();
    sun.shadow = true;
    if (scene)
        velo_scene_settings(scene)->shadow_size = 8;
    velo_mesh *mesh = velo_mesh_box(velo_v3(1, 1, 1), error);
    velo_environment *capture = velo_scene_add_capture(scene, velo_v3(0, 0, 0), 2, error);
    const velo_material material = chrome(capture);
    velo_node *root = velo_scene_root(scene);
    const bool done = capture && velo_node_add_light(root, &sun, error) &&
                      velo_node_add_shape(root, mesh, &material, error) &&
                      velo_node_set_bake(root, 16, error) && velo_node_add_copy(root, root, error);
    velo_environment_release(capture);
    velo_mesh_release(mesh);
    if (done)
        return scene;
    velo_scene_free(scene);
    return NULL;
}

static bool draw_and_precompute(const void *engine, velo_error *error)
{
    const velo_renderer_options options = {.engine = *(const velo_engine *)engine, .threads = 1};
    velo_scene *scene = try_building(error);
    velo_renderer *renderer = velo_renderer_create(&options, error);
    picture image = blank_picture(4, 4);
    const bool done = velo_render(renderer, scene, picture_pixels(&image), error) &&
                      velo_precompute(renderer, scene, error);
    velo_renderer_free(renderer);
    velo_scene_free(scene);
    return done;
}

ENGINE_TEST(nothing_leaks_wherever_memory_runs_out)
{
    fail_each_allocation("baking and capturing", draw_and_precompute, &engine);
}

ENGINE_TEST(after_precompute_later_frames_allocate_nothing)
{
    velo_scene *scene = try_building(NULL);
    velo_renderer *renderer =
        velo_renderer_create(&(velo_renderer_options){.engine = engine}, NULL);
    picture image = blank_picture(16, 16);
    assert_true(velo_precompute(renderer, scene, NULL));
    for (int frame = 0; frame < 2; frame++) {
        watch_allocations();
        assert_true(velo_render(renderer, scene, picture_pixels(&image), NULL));
    }
    assert_int_equal(allocations_seen(), 0);
    velo_renderer_free(renderer);
    velo_scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_leaks_wherever_memory_runs_out),
        cmocka_unit_test(after_precompute_later_frames_allocate_nothing),
    };
    return run_on_each_engine(tests);
}
