/* Meshes, the node tree, sprites, and work that is done in advance. */
#include "program.h"

TEST(a_mesh_keeps_its_arrays)
{
    const velo_vec3 positions[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    const velo_vec3 normals[] = {{0, 0, 1}, {0, 0, 1}, {0, 0, 1}};
    const velo_vec2 uvs[] = {{0, 0}, {1, 0}, {0, 1}};
    const velo_color colors[] = {RED, GREEN, BLUE};
    const velo_mesh_data data = {.primitive = VELO_PRIMITIVE_TRIANGLES,
                                 .vertex_count = 3,
                                 .positions = positions,
                                 .normals = normals,
                                 .uvs = uvs,
                                 .colors = colors,
                                 .index_count = 3,
                                 .indices = (const uint32_t[]){1, 2, 0}};
    velo_mesh *mesh = velo_mesh_create(&data, NULL), *finer = velo_mesh_subdivide(mesh, 2, NULL);
    const velo_mesh_data kept = velo_mesh_arrays(mesh);
    assert_rgb(kept.colors[kept.indices[0]], 0, 1, 0);
    assert_int_equal(velo_mesh_arrays(finer).index_count, 3 * 16);
    velo_mesh_release(finer);
    velo_mesh_release(mesh);
}

TEST(shapes_have_their_sizes)
{
    const struct {
        velo_mesh *mesh;
        velo_vec3 high;
    } shapes[] = {{velo_mesh_plane(2, 4, NULL), {1, 0, 2}},
                  {velo_mesh_box(velo_v3(2, 4, 6), NULL), {1, 2, 3}},
                  {velo_mesh_sphere(2, 8, NULL), {2, 2, 2}},
                  {velo_mesh_cylinder(1, 4, 8, NULL), {1, 2, 1}},
                  {velo_mesh_cone(1, 4, 8, NULL), {1, 2, 1}},
                  {velo_mesh_torus(2, 1, 16, NULL), {3, 1, 3}},
                  {velo_mesh_grid(4, 2, NULL), {2, 0, 2}},
                  {velo_mesh_axes(3, NULL), {3, 3, 3}}};
    velo_scene *scene = dark_scene();
    for (size_t i = 0; i < COUNT(shapes); i++) {
        const velo_node *node =
            velo_node_add_shape(velo_scene_root(scene), shapes[i].mesh, NULL, NULL);
        const velo_primitive primitive = velo_mesh_arrays(velo_node_mesh(node)).primitive;
        const velo_box box = velo_node_bounds(node);
        assert_vec3(box.high, shapes[i].high.x, shapes[i].high.y, shapes[i].high.z);
        assert_true(box.low.x <= 0 && (primitive == VELO_PRIMITIVE_LINES) == (i >= 6));
        velo_mesh_release(shapes[i].mesh);
    }
    velo_scene_free(scene);
}

TEST(the_tree_is_walked_and_measured)
{
    velo_scene *scene = dark_scene();
    velo_node *root = velo_scene_root(scene), *card = add_card(scene, 2, 3, unlit(RED));
    velo_node *group = velo_node_add_group(root, NULL);
    velo_node_set_transform(group, velo_mat4_translation(velo_v3(0, 0, -1)));
    assert_true(velo_node_set_name(card, "card", NULL));
    velo_node *copy = velo_node_add_copy(group, card, NULL);
    assert_ptr_equal(velo_node_next_sibling(velo_node_first_child(root)), velo_node_parent(copy));
    assert_ptr_equal(velo_node_find(group, velo_node_name(card)), copy);
    assert_near(velo_node_transform(copy).m[2][3], -3);
    assert_near(velo_node_world_transform(copy).m[2][3], -4);
    const velo_label label = velo_node_label(copy);
    assert_true(strstr(label.text, "card") && label.line == 0);

    velo_scene_info info;
    add_sun(scene, velo_v3(0, 0, -1), false);
    assert_true(velo_scene_measure(scene, &info, NULL));
    assert_true(info.shapes == 2 && info.triangles == 4 && info.vertices == 8 && info.lights == 1);
    assert_true(info.lines + info.sprites + info.bones + info.animations + info.textures == 0);
    assert_vec3(info.bounds.low, -1, -1, -4);
    assert_near(info.duration, 0);
    velo_scene_free(scene);
}

TEST(nodes_come_and_go)
{
    velo_scene *scene = dark_scene();
    velo_node *front = add_card(scene, 2, 2, unlit(RED)), *back = add_card(scene, 2, 3, unlit(RED));
    velo_material blue = *velo_node_material(back);
    blue.color = BLUE;
    assert_true(velo_node_set_material(back, &blue, NULL));
    velo_node_set_visible(front, !velo_node_is_visible(front));
    assert_true(middle_shows(scene, BLUE));
    velo_node_set_visible(front, true);
    assert_true(middle_shows(scene, RED));

    velo_node_set_transform(velo_scene_root(scene), velo_mat4_translation(velo_v3(0, 0, -5)));
    assert_true(velo_node_set_details(velo_scene_root(scene), (const float[]){4}, 1, NULL));
    assert_true(middle_shows(scene, BLUE));
    velo_node_remove(back);
    assert_true(middle_shows(scene, BLACK));
    velo_scene_free(scene);
}

TEST(a_sprite_shows_its_cell_of_a_sheet)
{
    velo_scene *scene = dark_scene();
    velo_material sheet = unlit(WHITE);
    sheet.texture = two_texels(255, 255);
    sheet.filter = VELO_FILTER_NEAREST;
    sheet.uv_scale = velo_v2(0.5f, 1);
    velo_node *node = velo_node_add_sprites(velo_scene_root(scene), &sheet, NULL);
    velo_texture_release(sheet.texture);
    velo_sprite sprite = {
        .position = {0, 0, -SIDE / 2.0f}, .size = 3, .color = WHITE, .cell = {1, 0}};
    assert_true(velo_node_set_sprites(node, &sprite, 1, NULL));
    assert_int_equal(count_drawn(scene, BLUE), 3 * 3);

    sprite.streak = velo_v3(4, 0, 0);
    sprite.fade = 0.5f;
    size_t count = 0;
    assert_true(velo_node_set_sprites(node, &sprite, 1, NULL));
    assert_int_equal(count_drawn(scene, BLACK), SIDE * SIDE - 3 * 7);
    assert_near(velo_node_sprites(node, &count)->fade, 0.5);
    assert_int_equal(count, 1);
    velo_scene_free(scene);
}

TEST(bakes_and_captures_are_kept)
{
    velo_scene *scene = dark_scene();
    velo_scene_settings(scene)->background = GREEN;
    velo_node *card = add_card(scene, 2, 2, velo_material_defaults());
    velo_node *sun = add_sun(scene, velo_v3(0, 0, -1), false);
    velo_environment *capture = velo_scene_add_capture(scene, velo_v3(0, 0, 0), 8, NULL);
    velo_renderer *renderer = velo_renderer_create(NULL, NULL);
    assert_true(velo_node_set_bake(card, 16, NULL) && velo_precompute(renderer, scene, NULL));
    assert_non_null(velo_node_baked_pixels(card).rgba);
    const velo_pixels faces = velo_scene_captured_pixels(scene, capture);
    assert_int_equal(faces.width, 6 * 8);
    assert_memory_equal(faces.rgba, "\0\xff\0\xff", 4);

    velo_node_light(sun)->intensity = 0;
    assert_true(middle_shows(scene, WHITE));
    velo_renderer_free(renderer);
    velo_environment_release(capture);
    velo_scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mesh_keeps_its_arrays),
        cmocka_unit_test(shapes_have_their_sizes),
        cmocka_unit_test(the_tree_is_walked_and_measured),
        cmocka_unit_test(nodes_come_and_go),
        cmocka_unit_test(a_sprite_shows_its_cell_of_a_sheet),
        cmocka_unit_test(bakes_and_captures_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
