#include "support/picture.h"
#include "support/props.h"

static velo_node *add_named(velo_node *parent, const char *name)
{
    velo_node *node = velo_node_add_group(parent, NULL);
    assert_true(velo_node_set_name(node, name, NULL));
    return node;
}

static velo_node *add_cube(velo_node *parent, velo_material material)
{
    return add_mesh(parent, velo_mesh_box(velo_v3(2, 2, 2), NULL), material);
}

/* For children with names of one letter. */
static void check_children(const velo_node *parent, const char *names)
{
    for (velo_node *node = velo_node_first_child(parent); node;
         node = velo_node_next_sibling(node)) {
        assert_int_equal(velo_node_name(node)[0], *names++);
        assert_ptr_equal(velo_node_parent(node), parent);
    }
    assert_string_equal(names, "");
}

static velo_scene_info info_of(const velo_scene *scene)
{
    velo_scene_info info = {0};
    assert_true(velo_scene_measure(scene, &info, NULL));
    return info;
}

TEST(children_keep_their_order_as_others_come_and_go)
{
    velo_scene *scene = plain_scene(1, 1);
    velo_node *root = velo_scene_root(scene);
    for (const char *name = "abcde"; *name; name++)
        add_cube(add_named(root, (char[]){*name, 0}), unlit(RED));
    velo_node_remove(velo_node_find(root, "c"));
    velo_node_remove(velo_node_find(root, "a"));
    velo_node_remove(velo_node_find(root, "e"));
    add_named(root, "f");
    check_children(root, "bdf");
    assert_int_equal(info_of(scene).shapes, 2);

    velo_node_remove(root);
    add_named(root, "g");
    check_children(root, "g");
    assert_null(velo_node_parent(root));
    velo_scene_free(scene);
}

TEST(find_gives_the_first_match_at_or_below_a_node)
{
    velo_scene *scene = plain_scene(1, 1);
    velo_node *root = velo_scene_root(scene), *arm = add_named(root, "arm");
    velo_node *first = add_named(arm, "hand");
    add_named(root, "hand");
    add_named(root, "leg");
    assert_ptr_equal(velo_node_find(root, "hand"), first);
    assert_ptr_equal(velo_node_find(arm, "arm"), arm);
    assert_null(velo_node_find(arm, "leg"));
    assert_string_equal(velo_node_name(root), "");
    assert_true(velo_node_set_name(arm, velo_node_name(arm), NULL));
    assert_string_equal(velo_node_name(arm), "arm");
    velo_scene_free(scene);
}

TEST(a_child_is_placed_within_its_parent)
{
    velo_scene *scene = plain_scene(1, 1);
    velo_node *arm = add_named(velo_scene_root(scene), "arm"), *hand = add_cube(arm, unlit(RED));
    velo_node_set_transform(
        arm,
        velo_mat4_placement(velo_v3(2, 2, 2), velo_v3(0, 0, velo_radians(90)), velo_v3(0, 0, 5)));
    velo_node_set_transform(hand, velo_mat4_translation(velo_v3(3, 0, 0)));
    assert_vec3_near(velo_mat4_point(velo_node_world_transform(hand), velo_v3(0, 1, 0)),
                     velo_v3(-2, 6, 5), 1e-5);
    assert_vec3_near(velo_node_bounds(hand).low, velo_v3(2, -1, -1), 1e-5);
    assert_vec3_near(velo_node_bounds(arm).low, velo_v3(-2, 4, 3), 1e-5);
    assert_vec3_near(info_of(scene).bounds.high, velo_v3(2, 8, 7), 1e-5);
    velo_scene_free(scene);
}

TEST(bounds_hug_the_vertices_that_are_used)
{
    velo_scene *scene = plain_scene(1, 1);
    assert_true(info_of(scene).bounds.low.x > info_of(scene).bounds.high.x);
    const velo_vec3 positions[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {99, 99, 99}};
    const velo_mesh_data data = {.vertex_count = 4,
                                 .positions = positions,
                                 .index_count = 3,
                                 .indices = (uint32_t[]){0, 1, 2}};
    velo_node *node = add_mesh_data(velo_scene_root(scene), data, unlit(RED));
    /* The turned corners of the mesh's box would reach up to 1.41. */
    velo_node_set_transform(node, velo_mat4_rotation(velo_v3(0, 0, 1), velo_radians(45)));
    assert_vec3_near(info_of(scene).bounds.high, velo_v3(0.7071068F, 0.7071068F, 0), 1e-6);
    velo_scene_free(scene);
}

TEST(info_counts_each_instance_but_a_texture_once)
{
    velo_scene *scene = plain_scene(1, 1);
    velo_node *root = velo_scene_root(scene);
    velo_material material = unlit(WHITE);
    material.texture = make_texture(1, 1, (uint32_t[]){RED_PIXEL});
    velo_node_add_copy(root, add_cube(root, material), NULL);
    velo_texture_release(material.texture);
    add_mesh(root, velo_mesh_axes(1, NULL), unlit(WHITE));
    add_light(scene, velo_light_defaults());
    const velo_scene_info info = info_of(scene);
    assert_int_equal(info.shapes, 3);
    assert_int_equal(info.triangles, 24);
    assert_int_equal(info.lines, 3);
    assert_int_equal(info.lights, 1);
    assert_int_equal(info.textures, 1);
    velo_scene_free(scene);
}

TEST(a_copy_outlives_the_scene_that_it_came_from)
{
    velo_scene *from = plain_scene(1, 1), *to = plain_scene(1, 1);
    velo_material material = unlit(WHITE);
    material.texture = make_texture(1, 1, (uint32_t[]){RED_PIXEL});
    velo_node *group = add_named(velo_scene_root(from), "g"), *cube = add_cube(group, material);
    velo_texture_release(material.texture);
    velo_node_set_transform(cube, velo_mat4_translation(velo_v3(1, 2, 3)));

    const velo_node *copy =
        velo_node_first_child(velo_node_add_copy(velo_scene_root(to), group, NULL));
    assert_ptr_equal(velo_node_mesh(copy), velo_node_mesh(cube));
    velo_scene_free(from);
    check_children(velo_scene_root(to), "g");
    assert_vec3_near(info_of(to).bounds.high, velo_v3(2, 3, 4), 0);
    assert_color_near(
        velo_sample_nearest(velo_node_material(copy)->texture, 0, velo_v2(0, 0), VELO_WRAP_CLAMP),
        RED, 1e-4);
    velo_scene_free(to);
}

TEST(a_node_can_be_copied_into_itself)
{
    velo_scene *scene = plain_scene(1, 1);
    velo_node *group = add_named(velo_scene_root(scene), "g"), *inner = add_named(group, "i");
    add_cube(group, unlit(RED));
    assert_non_null(velo_node_add_copy(inner, group, NULL));
    assert_int_equal(info_of(scene).shapes, 2);
    velo_scene_free(scene);
}

TEST(a_material_reaches_all_shapes_below_a_node_or_none)
{
    velo_scene *scene = plain_scene(1, 1);
    velo_node *root = velo_scene_root(scene), *card = add_wall(scene, -1, unlit(RED));
    velo_node *cube = add_cube(add_named(root, "g"), unlit(RED));
    const velo_material green = unlit(GREEN), mirror = perfect_mirror();
    assert_true(velo_node_set_material(root, &green, NULL));
    assert_color_near(velo_node_material(cube)->color, GREEN, 0);

    velo_error error = {0};
    assert_false(velo_node_set_material(root, &mirror, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "flat");
    assert_color_near(velo_node_material(card)->color, GREEN, 0);
    velo_scene_free(scene);
}

TEST(a_node_has_only_the_parts_of_its_kind)
{
    velo_scene *scene = plain_scene(1, 1);
    velo_node *light = add_light(scene, sun_along(velo_v3(1, 0, 0)));
    assert_vec3_near(velo_node_light(light)->direction, velo_v3(1, 0, 0), 0);
    assert_null(velo_node_mesh(light));
    assert_null(velo_node_material(light));
    assert_null(velo_node_light(add_wall(scene, -1, unlit(RED))));
    velo_scene_free(scene);
}

TEST(nesting_stops_at_the_limit)
{
    velo_scene *scene = plain_scene(1, 1);
    velo_error error = {0};
    velo_node *node = velo_scene_root(scene);
    for (int depth = 0; depth < VELO_MAX_NODE_DEPTH; depth++)
        node = velo_node_add_group(node, &error);
    assert_ok(&error);
    assert_null(velo_node_add_group(node, &error));
    assert_failed(&error, VELO_ERROR_LIMIT, "1024");
    velo_node *top = velo_node_first_child(velo_scene_root(scene));
    assert_null(velo_node_add_copy(top, top, &error));
    assert_failed(&error, VELO_ERROR_LIMIT, "1024");
    assert_null(velo_node_next_sibling(velo_node_first_child(top)));
    velo_scene_free(scene);
}

TEST(a_run_of_calls_keeps_its_first_failure)
{
    velo_error error = {0};
    velo_scene *scene = velo_scene_create(&error);
    velo_node *node =
        velo_node_add_shape(velo_scene_root(scene), velo_mesh_sphere(1, 2, &error), NULL, &error);
    velo_node_set_transform(node, velo_mat4_identity());
    assert_null(velo_node_add_group(node, &error));
    assert_false(velo_node_set_name(node, "ball", &error));
    assert_failed(&error, VELO_ERROR_INVALID, "segments");
    assert_null(velo_node_first_child(velo_scene_root(scene)));
    velo_scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(children_keep_their_order_as_others_come_and_go),
        cmocka_unit_test(find_gives_the_first_match_at_or_below_a_node),
        cmocka_unit_test(a_child_is_placed_within_its_parent),
        cmocka_unit_test(bounds_hug_the_vertices_that_are_used),
        cmocka_unit_test(info_counts_each_instance_but_a_texture_once),
        cmocka_unit_test(a_copy_outlives_the_scene_that_it_came_from),
        cmocka_unit_test(a_node_can_be_copied_into_itself),
        cmocka_unit_test(a_material_reaches_all_shapes_below_a_node_or_none),
        cmocka_unit_test(a_node_has_only_the_parts_of_its_kind),
        cmocka_unit_test(nesting_stops_at_the_limit),
        cmocka_unit_test(a_run_of_calls_keeps_its_first_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
