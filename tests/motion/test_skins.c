/* A skinned shape must look as a plain one does whose vertices were moved by hand. */
#include "motion/rig.h"
#include "support/picture.h"

/* A floor, a mirror, and a sun that throws the arm's shadow onto the floor. */
static velo_scene *stage(velo_projection projection)
{
    velo_scene *scene = plain_scene(96, 64);
    velo_camera *camera = velo_scene_camera(scene);
    velo_camera_look_at(camera, velo_v3(1, 3, 7), velo_v3(2, 0, 0));
    camera->projection = projection;
    camera->width = camera->height = 14;
    velo_light sun = sun_along(velo_v3(0.2F, -1, -1));
    sun.shadow = true;
    add_light(scene, sun);
    add_mesh(velo_scene_root(scene),
             quad_mesh(velo_v3(2, -1, 0), velo_v3(8, 0, 0), velo_v3(0, 0, -8)),
             velo_material_defaults());
    add_card(scene, (velo_extent){-4, 9, -1, 7}, -4, perfect_mirror());
    return scene;
}

static velo_material cloth(void)
{
    velo_material material = velo_material_defaults();
    material.color = RED;
    return material;
}

static picture render_plain(velo_engine engine, velo_projection projection,
                            const velo_vec3 *positions, velo_mat4 transform)
{
    velo_scene *scene = stage(projection);
    velo_node_set_transform(
        add_mesh_data(velo_scene_root(scene), sleeve_data(positions, NULL), cloth()), transform);
    return render_and_free(engine, scene);
}

/* The elbow's pair is halfway between staying and turning, which is why a joint looks pinched. */
static const velo_vec3 bent_square[SLEEVE_VERTICES] = {
    {0, -0.5F, 0}, {0, 0.5F, 0}, {3.25F, -0.25F, 0}, {2.75F, 0.25F, 0}, {3.5F, 2, 0}, {2.5F, 2, 0}};

static void check_looks(velo_engine engine, velo_scene *scene, const velo_vec3 *positions,
                        velo_mat4 transform)
{
    const picture expected =
        render_plain(engine, velo_scene_camera(scene)->projection, positions, transform);
    const picture image = render_and_free(engine, scene);
    assert_that(count_differences(&image, &expected, 2) <= 2, "%d pixels differ",
                count_differences(&image, &expected, 2));
}

ENGINE_TEST(the_bind_pose_gives_back_the_unskinned_mesh)
{
    velo_scene *scene = stage(VELO_PROJECTION_PLANAR);
    const arm made = add_arm(velo_scene_root(scene), cloth());
    bend(made.shoulder, 0.7F);
    bend(made.elbow, -2);
    velo_node *const bones[] = {made.hand, made.elbow};
    const velo_bone_weight weights[] = {{0, 0, 1}, {1, 1, 1}, {4, 0, 1}, {4, 1, 2}, {5, 0, 1}};
    assert_true(velo_node_set_skin(made.sleeve, &(velo_skin){bones, 2, NULL, weights, 5}, NULL));
    check_looks(engine, scene, sleeve_positions, velo_mat4_identity());
}

ENGINE_TEST(it_bends_on_every_screen_in_mirrors_and_in_shadows)
{
    for (velo_projection projection = 0; projection < (velo_projection)PROJECTION_COUNT;
         projection++) {
        const picture straight =
            render_plain(engine, projection, sleeve_positions, velo_mat4_identity());
        velo_scene *scene = stage(projection);
        assert_true(velo_node_play(add_arm(velo_scene_root(scene), cloth()).figure, NULL, NULL));
        velo_scene_settings(scene)->time = 3;
        const picture bent = render(engine, scene);
        assert_true(count_differences(&bent, &straight, 2) > 50);
        check_looks(engine, scene, bent_square, velo_mat4_identity());
    }
}

ENGINE_TEST(a_bone_without_weights_still_moves_its_children)
{
    velo_scene *scene = stage(VELO_PROJECTION_PLANAR);
    const arm made = add_arm(velo_scene_root(scene), cloth());
    velo_bone_weight weights[SLEEVE_VERTICES];
    for (uint32_t i = 0; i < SLEEVE_VERTICES; i++)
        weights[i] = (velo_bone_weight){i, 0, 1};
    assert_true(velo_node_set_skin(
        made.sleeve, &(velo_skin){&made.hand, 1, NULL, weights, SLEEVE_VERTICES}, NULL));
    bend(made.shoulder, 0.5F);
    velo_vec3 turned[SLEEVE_VERTICES];
    for (int i = 0; i < SLEEVE_VERTICES; i++) {
        const velo_vec3 p = sleeve_positions[i];
        turned[i] =
            velo_v3(p.x * cosf(0.5F) - p.y * sinf(0.5F), p.x * sinf(0.5F) + p.y * cosf(0.5F), 0);
    }
    check_looks(engine, scene, turned, velo_mat4_identity());
}

/* The card stays in the sun's way, but its normals are turned 60 degrees from it. */
ENGINE_TEST(normals_turn_with_their_bones)
{
    const velo_vec3 normals[SLEEVE_VERTICES] = {{0, 0, 1}, {0, 0, 1}, {0, 0, 1},
                                                {0, 0, 1}, {0, 0, 1}, {0, 0, 1}};
    velo_scene *scene = plain_scene(9, 9);
    velo_camera_look_at(velo_scene_camera(scene), velo_v3(2, 0, 1), velo_v3(2, 0, 0));
    add_light(scene, sun_along(velo_v3(0, 0, -1)));
    velo_node *shape =
        add_mesh_data(velo_scene_root(scene), sleeve_data(sleeve_positions, normals), cloth());
    velo_node *bone = velo_node_add_bone(velo_scene_root(scene), NULL, velo_mat4_identity(), NULL);
    const velo_bone_weight weights[] = {{0, 0, 1}, {1, 0, 1}, {2, 0, 1}, {3, 0, 1}};
    assert_true(velo_node_set_skin(shape, &(velo_skin){&bone, 1, NULL, weights, 4}, NULL));
    velo_node_set_transform(bone, velo_mat4_rotation(velo_v3(1, 0, 0), velo_radians(60)));
    const picture image = render_and_free(engine, scene);
    assert_pixel(&image, 4, 4, pixel_of_light(0.5, 0, 0));
}

ENGINE_TEST(a_copy_follows_its_own_bones_even_reflected_in_another_scene)
{
    velo_scene *store = plain_scene(8, 8), *scene = stage(VELO_PROJECTION_PLANAR);
    velo_node *copy = velo_node_add_copy(velo_scene_root(scene),
                                         add_arm(velo_scene_root(store), cloth()).figure, NULL);
    velo_scene_free(store);
    const velo_mat4 reflected =
        velo_mat4_placement(velo_v3(-1, 1, 1), velo_v3(0, 0.4F, 0), velo_v3(5, 0, 0));
    velo_node_set_transform(copy, reflected);
    bend(velo_node_find(copy, "elbow"), velo_radians(90));
    check_looks(engine, scene, bent_square, reflected);
}

ENGINE_TEST(a_copy_below_its_original_gets_the_right_bones)
{
    velo_scene *scene = stage(VELO_PROJECTION_PLANAR);
    const arm made = add_arm(velo_scene_root(scene), cloth());
    velo_node *copy = velo_node_add_copy(made.shoulder, made.figure, NULL);
    velo_node_remove(made.sleeve);
    bend(velo_node_find(copy, "elbow"), velo_radians(90));
    check_looks(engine, scene, bent_square, velo_mat4_identity());
}

ENGINE_TEST(a_skin_copied_alone_keeps_its_bones_until_they_are_removed)
{
    for (int removed = 0; removed <= 1; removed++) {
        velo_scene *scene = stage(VELO_PROJECTION_PLANAR);
        const arm made = add_arm(velo_scene_root(scene), cloth());
        assert_non_null(velo_node_add_copy(velo_scene_root(scene), made.sleeve, NULL));
        bend(made.elbow, velo_radians(90));
        velo_node_remove(removed ? made.figure : made.sleeve);
        check_looks(engine, scene, removed ? sleeve_positions : bent_square, velo_mat4_identity());
    }
}

ENGINE_TEST(senseless_skins_are_refused)
{
    velo_scene *scene = stage(VELO_PROJECTION_PLANAR);
    const arm made = add_arm(velo_scene_root(scene), cloth());
    const velo_bone_weight weights[] = {{6, 0, 1}, {0, 1, 1}, {0, 0, NAN}, {0, 0, 1}};
    const char *const complaints[] = {"vertex=6", "bone=1", "weight="};
    velo_error error = {0};
    for (size_t i = 0; i < VELO_COUNT(complaints); i++) {
        velo_node_set_skin(made.sleeve, &(velo_skin){&made.hand, 1, NULL, &weights[i], 1}, &error);
        assert_failed(&error, VELO_ERROR_INVALID, complaints[i]);
    }
    velo_node_set_skin(made.sleeve, &(velo_skin){&made.figure, 1, NULL, &weights[3], 1}, &error);
    assert_failed(&error, VELO_ERROR_INVALID, "is no bone");

    const velo_mat4 endless = velo_mat4_translation(velo_v3(INFINITY, 0, 0));
    assert_true(velo_node_set_skin(made.sleeve,
                                   &(velo_skin){&made.hand, 1, &endless, &weights[3], 1}, &error));
    picture image = blank_picture(8, 8);
    assert_false(try_render(engine, scene, picture_pixels(&image), &error));
    assert_failed(&error, VELO_ERROR_INVALID, "not finite");
    velo_scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bind_pose_gives_back_the_unskinned_mesh),
        cmocka_unit_test(it_bends_on_every_screen_in_mirrors_and_in_shadows),
        cmocka_unit_test(a_bone_without_weights_still_moves_its_children),
        cmocka_unit_test(normals_turn_with_their_bones),
        cmocka_unit_test(a_copy_follows_its_own_bones_even_reflected_in_another_scene),
        cmocka_unit_test(a_copy_below_its_original_gets_the_right_bones),
        cmocka_unit_test(a_skin_copied_alone_keeps_its_bones_until_they_are_removed),
        cmocka_unit_test(senseless_skins_are_refused),
    };
    return run_on_each_engine(tests);
}
