/* Shapes, groups and models in scene files. */
#include "formats/loading.h"

static void assert_bounds(const loader *t, velo_vec3 low, velo_vec3 high)
{
    assert_vec3_near(info_of(t).bounds.low, low, 1e-5);
    assert_vec3_near(info_of(t).bounds.high, high, 1e-5);
}

LOADER_TEST(centred_shapes_have_their_measures)
{
    static const struct {
        const char *text;
        velo_vec3 high;
    } cases[] = {
        {"plane", {0.5f, 0, 0.5f}},
        {"plane size=2,6", {1, 0, 3}},
        {"plane size=4", {2, 0, 2}},
        {"box", {0.5f, 0.5f, 0.5f}},
        {"box size=2,4,6", {1, 2, 3}},
        {"box size=4", {2, 2, 2}},
        {"sphere", {0.5f, 0.5f, 0.5f}},
        {"sphere radius=2 segments=8", {2, 2, 2}},
        {"cylinder", {0.5f, 0.5f, 0.5f}},
        {"cylinder radius=2 height=6", {2, 3, 2}},
        {"cone radius=3 height=2 segments=4", {3, 1, 3}},
        {"torus", {1.25f, 0.25f, 1.25f}},
        {"torus radius=3 tube=1", {4, 1, 4}},
        {"grid", {5, 0, 5}},
        {"grid size=4 cells=2", {2, 0, 2}},
    };
    for (size_t i = 0; i < VELO_COUNT(cases); i++) {
        load_scene(t, cases[i].text);
        assert_bounds(t, velo_vec3_scale(cases[i].high, -1), cases[i].high);
    }
}

LOADER_TEST(a_triangle_has_uvs_and_may_have_colours)
{
    const velo_node *shape = load_scene(t, "triangle a=0,0,0 b=1,0,0 c=1,2,3");
    assert_vec3_near(corner_of(shape, 2).position, velo_v3(1, 2, 3), 0);
    assert_vec2_near(corner_of(shape, 1).uv, velo_v2(1, 0), 0);
    assert_vec2_near(corner_of(shape, 2).uv, velo_v2(0, 1), 0);
    assert_true(!mesh_of(shape).normals && !mesh_of(shape).colors);

    shape =
        load_scene(t, "triangle a=0,0,0 b=1,0,0 c=0,1,0 uv=1,2,3,4,5,6 colors=#f00, #00ff00,#00f");
    assert_vec2_near(corner_of(shape, 2).uv, velo_v2(5, 6), 0);
    assert_color_near(corner_of(shape, 1).color, (velo_color){0, 1, 0, 1}, 1e-6);
    assert_color_near(corner_of(shape, 2).color, (velo_color){0, 0, 1, 1}, 1e-6);
}

LOADER_TEST(a_sprite_has_its_keys_and_its_material)
{
    const velo_node *shape =
        load_scene(t, "material m blend=add soft=yes\n"
                      "sprite material=m size=2 streak=1,2,3 fade=0.5 cell=4,5");
    const velo_sprite *sprite = velo_node_sprites(shape, NULL);
    assert_true(info_of(t).sprites == 1 && sprite->size == 2 && sprite->fade == 0.5f);
    assert_vec3_near(sprite->streak, velo_v3(1, 2, 3), 0);
    assert_vec2_near(sprite->cell, velo_v2(4, 5), 0);
    assert_true(velo_node_material(shape)->blend == VELO_BLEND_ADD &&
                velo_node_material(shape)->soft);
}

LOADER_TEST(a_quad_is_abc_and_acd)
{
    const velo_node *shape = load_scene(t, "quad a=0,0,5 b=1,0,5 c=1,1,5 d=0,1,5");
    const velo_vec2 expected[] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    for (size_t i = 0; i < VELO_COUNT(expected); i++) {
        assert_vec3_near(corner_of(shape, i).position, velo_v3(expected[i].x, expected[i].y, 5), 0);
        assert_vec2_near(corner_of(shape, i).uv, expected[i], 0);
    }
}

LOADER_TEST(lines_take_a_width)
{
    assert_near(velo_node_material(load_scene(t, "line a=1,2,3 b=4,5,6 width=3"))->line_width, 3,
                0);
    assert_int_equal(info_of(t).lines, 1);
    assert_bounds(t, velo_v3(1, 2, 3), velo_v3(4, 5, 6));
    assert_near(velo_node_material(load_scene(t, "axes length=2 width=4"))->line_width, 4, 0);
    assert_bounds(t, velo_v3(0, 0, 0), velo_v3(2, 2, 2));
    const velo_node *grid = load_scene(t, "material m line-width=5\ngrid cells=3 material=m");
    assert_near(velo_node_material(grid)->line_width, 5, 0);
}

LOADER_TEST(a_node_is_scaled_then_turned_then_moved_and_groups_nest)
{
    /* (1, 1, 1) becomes (2, 3, 4), (2, -4, 3), (3, -4, -2), (13, -4, -2), and so on outward. */
    load_scene(t, "group at=0,0,100\n  group scale=-2\n"
                  "    box at=10,0,0 rotate=90,90,0 scale=2,3,4 name=inner\n"
                  "  end\nend\nbox name=outer");
    velo_node *root = velo_scene_root(t->scene);
    const velo_mat4 inner = velo_node_world_transform(velo_node_find(root, "inner"));
    assert_vec3_near(velo_mat4_point(inner, velo_v3(1, 1, 1)), velo_v3(-26, 8, 104), 1e-4);
    assert_ptr_equal(velo_node_parent(velo_node_find(root, "outer")), root);
}

LOADER_TEST(a_shapes_colour_replaces_only_its_own_materials)
{
    const velo_node *first = load_scene(
        t, "material m color=#f00 specular=1\nbox material=m color=#00f\nbox material=m");
    assert_color_near(velo_node_material(first)->color, (velo_color){0, 0, 1, 1}, 1e-6);
    assert_near(velo_node_material(first)->specular, 1, 0);
    assert_near(velo_node_material(velo_node_next_sibling(first))->color.r, 1, 1e-6);
}

LOADER_TEST(equal_shapes_share_a_mesh)
{
    const velo_node *node = load_scene(t, "cone\ncone at=1,0,0\ncone height=2\ncylinder");
    const velo_mesh *mesh = velo_node_mesh(node);
    for (int i = 1; i < 4; i++) {
        node = velo_node_next_sibling(node);
        assert_int_equal(velo_node_mesh(node) == mesh, i == 1);
    }
}

static void write_model(const loader *t)
{
    folder_write(t->folder, "models/m.mtl", "newmtl a\nKd 0.5\nNs 7\nnewmtl b\nKd 0.25");
    folder_write(t->folder, "models/m.obj",
                 "mtllib m.mtl\nv 10 0 0\nv 14 0 0\nv 10 2 1\nv 99 99 99\n"
                 "usemtl a\nf 1 2 3\nusemtl b\nf 3 2 1");
}

LOADER_TEST(fit_comes_before_the_other_transforms)
{
    write_model(t);
    load_scene(t, "model file=models/m.obj fit=2 scale=1,2,1 at=0,0,5");
    assert_bounds(t, velo_v3(-1, -1, 4.75f), velo_v3(1, 1, 5.25f));
}

LOADER_TEST(a_model_is_read_once_and_dressed_each_time)
{
    write_model(t);
    const velo_node *model = load_scene(t, "material m shininess=9\n"
                                           "model file=models/m.obj material=m name=first\n"
                                           "model file=models\\M.OBJ color=#000\n"
                                           "model file=models/../models/m.obj");
    assert_string_equal(velo_node_name(model), "first");
    const velo_mesh *mesh = velo_node_mesh(velo_node_first_child(model));
    static const float shininess[] = {9, 7, 7}, second_red[] = {1, 0, 0.25f};
    for (int i = 0; i < 3; i++, model = velo_node_next_sibling(model)) {
        const velo_node *part = velo_node_first_child(model);
        assert_ptr_equal(velo_node_mesh(part), mesh);
        assert_near(velo_node_material(part)->shininess, shininess[i], 0);
        assert_near(velo_node_material(velo_node_next_sibling(part))->color.r, second_red[i], 0);
    }
}

LOADER_TEST(a_scene_may_have_100000_shapes_and_materials)
{
    enum { COUNT = 100000 };
    long_text text = {0};
    for (int i = 1; i <= COUNT; i++)
        append(&text, "box material=m%d\nmaterial m%d shininess=%d\n", i, COUNT + 1 - i,
               COUNT + 1 - i);
    const velo_node *box = load_scene(t, text.items);
    free(text.items);
    for (int i = 1; i <= COUNT; i++, box = velo_node_next_sibling(box))
        assert_near(velo_node_material(box)->shininess, i, 0);
}

LOADER_TEST(a_size_may_be_written_as_an_images_is)
{
    assert_vec3_near(velo_node_bounds(load_scene(t, "box size=2x4X0.5")).high, velo_v3(1, 2, 0.25f),
                     0);
    assert_vec3_near(velo_node_bounds(load_scene(t, "plane size=2 \u00d7 6")).high,
                     velo_v3(1, 0, 3), 0);
}

LOADER_TEST(figures_share_their_meshes_and_colour_only_their_suits)
{
    velo_node *first = load_scene(t, "material toon shading=toon\n"
                                     "figure material=toon color=#0000ff scale=2 at=0,3,0\n"
                                     "figure animation=wave speed=0.5\n");
    const velo_node *suit = velo_node_find(first, "suit"), *trim = velo_node_find(first, "trim");
    assert_color_near(velo_node_material(suit)->color, (velo_color){0, 0, 1, 1}, 0);
    assert_color_near(velo_node_material(trim)->color, (velo_color){1, 1, 1, 1}, 0);
    assert_int_equal(velo_node_material(trim)->shading, VELO_SHADING_TOON);
    assert_ptr_equal(velo_node_mesh(suit),
                     velo_node_mesh(velo_node_find(velo_node_next_sibling(first), "suit")));
    assert_near(info_of(t).bounds.high.y, 5, 1e-3);
    assert_near(info_of(t).duration, 3, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loader_test(centred_shapes_have_their_measures),
        loader_test(a_triangle_has_uvs_and_may_have_colours),
        loader_test(a_sprite_has_its_keys_and_its_material),
        loader_test(a_quad_is_abc_and_acd),
        loader_test(lines_take_a_width),
        loader_test(a_node_is_scaled_then_turned_then_moved_and_groups_nest),
        loader_test(a_shapes_colour_replaces_only_its_own_materials),
        loader_test(equal_shapes_share_a_mesh),
        loader_test(fit_comes_before_the_other_transforms),
        loader_test(a_model_is_read_once_and_dressed_each_time),
        loader_test(a_scene_may_have_100000_shapes_and_materials),
        loader_test(a_size_may_be_written_as_an_images_is),
        loader_test(figures_share_their_meshes_and_colour_only_their_suits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
