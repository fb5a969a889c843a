/* velo_mesh_subdivide, and the key subdivide. */
#include "formats/loading.h"
#include "support/picture.h"
#include "support/props.h"

#include "formats/scene_file/refinements.h"

#include <stdio.h>

/* Each attribute is a linear function of the position, and must stay so. */
TEST(a_triangle_becomes_a_lattice_with_interpolated_attributes)
{
    const velo_vec3 positions[] = {{0, 0, 0}, {8, 0, 0}, {0, 8, 0}};
    const velo_vec3 normals[] = {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}};
    const velo_vec2 uvs[] = {{0, 0}, {1, 0}, {0, 1}};
    const velo_color colors[] = {BLUE, RED, GREEN};
    const velo_mesh_data coarse = {VELO_PRIMITIVE_TRIANGLES, 3, positions, normals, uvs,
                                   .colors = colors};
    velo_mesh *mesh = velo_mesh_create(&coarse, NULL), *fine = velo_mesh_subdivide(mesh, 3, NULL);
    const velo_mesh_data data = velo_mesh_arrays(fine);
    assert_int_equal(data.index_count, 3 * 64);
    assert_int_equal(data.vertex_count, 9 * 10 / 2); /* Unshared midpoints would be more. */
    for (size_t i = 0; i < data.vertex_count; i++) {
        const float u = data.positions[i].x / 8, v = data.positions[i].y / 8;
        assert_vec2_near(data.uvs[i], velo_v2(u, v), 0);
        assert_color_near(data.colors[i], (velo_color){u, v, 1 - u - v, 1}, 0);
        assert_vec3_near(data.normals[i], velo_vec3_unit(velo_v3(u, v, 1 - u - v)), 1e-6);
    }
    for (size_t i = 0; i < data.index_count; i += 3) { /* equal areas, and the same side up */
        const velo_vec3 a = data.positions[data.indices[i]];
        assert_vec3_near(velo_vec3_cross(velo_vec3_sub(data.positions[data.indices[i + 1]], a),
                                         velo_vec3_sub(data.positions[data.indices[i + 2]], a)),
                         velo_v3(0, 0, 1), 0);
    }
    velo_mesh_release(mesh);
    velo_mesh_release(fine);
}

LOADER_TEST(counts_grow_fourfold_and_copies_share_a_mesh)
{
    load_file(t, "m.obj", THREE_VERTICES "f 1 2 3");
    const velo_node *first = load_scene(t, "box subdivide=2\nbox subdivide=2\nbox subdivide=0\n"
                                           "model file=m.obj subdivide=1\nmodel file=m.obj\n"
                                           "line a=0,0,0 b=1,0,0 subdivide=3");
    assert_int_equal(info_of(t).triangles, 2 * 12 * 16 + 12 + 4 + 1);
    assert_int_equal(info_of(t).lines, 8);
    assert_ptr_equal(velo_node_mesh(first), velo_node_mesh(velo_node_next_sibling(first)));
}

LOADER_TEST(too_much_is_refused_before_any_is_done)
{
    /* 12 x 4^10 is 12.6 million, and 12 x 4^11 is 50.3 million. */
    static const refusal cases[] = {
        {"box subdivide=11", ":1: ", "the most for it is subdivide=10"},
        {"box subdivide=2000000000", ":1: ", "past the limit"},
        {"box subdivide=-1", ":1: ", "subdivide=-1"},
    };
    assert_refused(t, "a.velo", cases, VELO_COUNT(cases));
    velo_error error = {0};
    assert_null(velo_mesh_subdivide(NULL, 1, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "mesh is NULL");
}

static picture crossing_boxes(loader *t, const char *hidden, int times)
{
    char text[512];
    snprintf(text, sizeof text,
             "image size=128x128\ncamera eye=1,2,5 fov=35\nrender hidden=%s\n"
             "box size=2,0.5,1 rotate=10,20,30 color=#f00 subdivide=%d\n"
             "box size=0.6,2,1.3 rotate=-25,50,5 color=#00f subdivide=%d",
             hidden, times, times);
    load_scene(t, text);
    return render(VELO_ENGINE_REFERENCE, t->scene);
}

/* The wrong pixels lie along the crossings, in a strip about as wide as a triangle. */
LOADER_TEST(depth_per_face_errs_less_and_the_zbuffer_sees_no_change)
{
    const picture right = crossing_boxes(t, "zbuffer", 0);
    int wrong[6];
    for (int times = 0; times < 6; times++) {
        const picture by_pixel = crossing_boxes(t, "zbuffer", times);
        const picture by_face = crossing_boxes(t, "zbuffer-face", times);
        /* A new corner is snapped to 1/256 pixel, which can tip a pixel on an edge. */
        assert_in_range(count_differences(&right, &by_pixel, 1), 0, 4);
        wrong[times] = count_differences(&right, &by_face, 1);
        assert_true(times == 0 || wrong[times] < wrong[times - 1]);
    }
    assert_in_range(wrong[5], 1, wrong[1] / 8);
}

/* One corner of a triangle follows a bone, and the others stay. Each new vertex then follows it by
 * its share of that corner. */
TEST(a_skin_is_subdivided_with_its_mesh)
{
    velo_scene *scene = plain_scene(64, 64);
    velo_node *shape =
        add_triangle(scene, velo_v3(-1, -1, -3), velo_v3(1, -1, -3), velo_v3(0, 1, -3), unlit(RED));
    velo_node *bone = velo_node_add_bone(velo_scene_root(scene), "tip", velo_mat4_identity(), NULL);
    const velo_bone_weight weight = {2, 0, 1};
    assert_true(velo_node_set_skin(shape, &(velo_skin){&bone, 1, NULL, &weight, 1}, NULL));
    velo_node_set_transform(bone, velo_mat4_translation(velo_v3(1.5f, 1.25f, 0)));
    const picture coarse = render(VELO_ENGINE_REFERENCE, scene);

    velo_refinements known = {0};
    assert_true(velo_refine_shape(&known, shape, 3, NULL));
    velo_refinements_free(&known);
    assert_int_equal(mesh_of(shape).index_count, 3 * 64);
    const picture fine = render_and_free(VELO_ENGINE_REFERENCE, scene);
    assert_near(count_pixels(&fine, RED_PIXEL), 3.25 * (32 / 3.0) * (32 / 3.0), 12);
    assert_in_range(count_differences(&coarse, &fine, 0), 0, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_triangle_becomes_a_lattice_with_interpolated_attributes),
        loader_test(counts_grow_fourfold_and_copies_share_a_mesh),
        loader_test(too_much_is_refused_before_any_is_done),
        loader_test(depth_per_face_errs_less_and_the_zbuffer_sees_no_change),
        cmocka_unit_test(a_skin_is_subdivided_with_its_mesh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
