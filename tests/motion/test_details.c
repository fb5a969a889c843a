/* Levels of detail. Each level here is a card of its own colour. */
#include "motion/rig.h"
#include "support/picture.h"

static velo_node *add_levels(velo_scene *scene, velo_vec3 at, const float *distances, size_t count)
{
    const velo_color colors[] = {RED, GREEN, BLUE};
    velo_node *group = velo_node_add_group(velo_scene_root(scene), NULL);
    velo_node_set_transform(group, velo_mat4_translation(at));
    for (size_t i = 0; i < VELO_COUNT(colors); i++)
        add_mesh(group, quad_mesh(velo_v3(0, 0, 0), velo_v3(99, 0, 0), velo_v3(0, 99, 0)),
                 unlit(colors[i]));
    assert_true(velo_node_set_details(group, distances, count, NULL));
    return group;
}

/* Three to the side and four ahead is five away, and so on. */
ENGINE_TEST(the_distance_from_the_eye_chooses_one_level)
{
    const float distances[] = {5, 10, 20};
    const struct {
        velo_vec3 at;
        uint32_t pixel;
    } cases[] = {{{3, 0, -3.99F}, RED_PIXEL},
                 {{3, 0, -4}, GREEN_PIXEL},
                 {{0, 6, -7.99F}, GREEN_PIXEL},
                 {{0, 6, -8.01F}, BLUE_PIXEL},
                 {{12, 0, -16.1F}, BLACK_PIXEL}};
    for (size_t i = 0; i < VELO_COUNT(cases) * PROJECTION_COUNT; i++) {
        velo_scene *store = plain_scene(9, 9), *scene = plain_scene(9, 9);
        velo_scene_camera(scene)->projection = i % PROJECTION_COUNT;
        const velo_node *levels = add_levels(store, cases[i / PROJECTION_COUNT].at, distances, 3);
        assert_non_null(velo_node_add_copy(velo_scene_root(scene), levels, NULL));
        velo_scene_free(store);
        const picture image = render_and_free(engine, scene);
        assert_pixel(&image, 4, 4, cases[i / PROJECTION_COUNT].pixel);
    }
}

ENGINE_TEST(a_mirror_shows_the_level_that_the_camera_would_see)
{
    velo_scene *scene = plain_scene(9, 9);
    add_levels(scene, velo_v3(0, 0, 4), &(float){5}, 1);
    add_wall(scene, -3, perfect_mirror());
    const picture image = render_and_free(engine, scene);
    assert_pixel(&image, 4, 4, RED_PIXEL);
}

ENGINE_TEST(only_the_chosen_level_costs_anything)
{
    velo_scene *scene = plain_scene(9, 9);
    velo_node *group = add_levels(scene, velo_v3(0, 0, -9), &(float){5}, 1);
    velo_renderer *renderer =
        velo_renderer_create(&(velo_renderer_options){.engine = engine}, NULL);
    picture image = blank_picture(9, 9);
    for (size_t triangles = 2; triangles <= 6; triangles += 4) {
        assert_true(velo_render(renderer, scene, picture_pixels(&image), NULL));
        assert_int_equal(velo_renderer_stats(renderer).triangles, triangles);
        assert_true(velo_node_set_details(group, NULL, 0, NULL));
    }
    velo_renderer_free(renderer);
    velo_scene_free(scene);
}

TEST(distances_must_grow)
{
    velo_scene *scene = plain_scene(9, 9);
    velo_error error = {0};
    velo_node_set_details(velo_scene_root(scene), (const float[]){4, 2}, 2, &error);
    assert_failed(&error, VELO_ERROR_INVALID, "2 after 4");
    velo_node_set_details(velo_scene_root(scene), (const float[]){NAN}, 1, &error);
    assert_failed(&error, VELO_ERROR_INVALID, "detail");
    velo_scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_distance_from_the_eye_chooses_one_level),
        cmocka_unit_test(a_mirror_shows_the_level_that_the_camera_would_see),
        cmocka_unit_test(only_the_chosen_level_costs_anything),
        cmocka_unit_test(distances_must_grow),
    };
    return run_on_each_engine(tests);
}
