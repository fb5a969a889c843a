/* The normals that are made for an OBJ file without any. */
#include "formats/loading.h"

/* Two faces that meet along the z axis. The first is level, with an area of 1. The second has an
 * area of 3, and is turned about z by an angle, so that its normal is (-sin, cos, 0). */
static velo_node *load_roof(loader *t, double degrees, double scale, const char *faces)
{
    const double angle = degrees * VELO_PI / 180;
    long_text text = {0};
    append(&text, "v 0 0 0\nv 0 0 %g\nv %g 0 0\n", 2 * scale, -scale);
    append(&text, "v %.9g %.9g 0\n", 3 * scale * cos(angle), 3 * scale * sin(angle));
    append(&text, "v -0 0 0\nv 0 -0 %g\n%s", 2 * scale, faces);
    velo_node *part = load_obj(t, text.items);
    free(text.items);
    return part;
}

static void assert_smooth(const velo_node *roof, double degrees)
{
    const double angle = degrees * VELO_PI / 180;
    const velo_vec3 sum = velo_vec3_unit(velo_v3(-3 * sin(angle), 1 + 3 * cos(angle), 0));
    assert_vec3_near(corner_of(roof, 0).normal, sum, 1e-6);
    assert_vec3_near(corner_of(roof, 3).normal, sum, 1e-6);
    assert_vec3_near(corner_of(roof, 1).normal, velo_v3(0, 1, 0), 1e-6);
}

static void assert_sharp(const velo_node *roof, double degrees)
{
    const double angle = degrees * VELO_PI / 180;
    assert_vec3_near(corner_of(roof, 0).normal, velo_v3(0, 1, 0), 1e-6);
    assert_vec3_near(corner_of(roof, 3).normal, velo_v3(-sin(angle), cos(angle), 0), 1e-6);
}

LOADER_TEST(a_gentle_edge_is_smooth_and_weighted_by_area_at_any_scale)
{
    for (int power = -30; power <= 30; power += 30) {
        const velo_node *roof = load_roof(t, 35, pow(10, power), "f 1 3 2\nf 1 2 4");
        assert_smooth(roof, 35);
        assert_int_equal(mesh_of(roof).vertex_count, 4);
    }
}

LOADER_TEST(a_steep_edge_is_sharp)
{
    assert_sharp(load_roof(t, 45, 1, "f 1 3 2\nf 1 2 4"), 45);
    assert_sharp(load_roof(t, -90, 1, "f 1 3 2\nf 1 2 4"), -90);
}

LOADER_TEST(between_tiny_faces_only_a_much_steeper_edge_is_sharp)
{
    const char *faces = "f 1 3 2\nf 1 2 4\nv 0 9 0\nv 900 9 0\nv 0 9 900\nf -1 -2 -3";
    assert_smooth(load_roof(t, 75, 1, faces), 75);
    assert_sharp(load_roof(t, 90, 1, faces), 90);
}

LOADER_TEST(a_seam_of_repeated_positions_is_smooth)
{
    assert_smooth(load_roof(t, 20, 1, "f 1 3 2\nf 5 6 4"), 20);
}

LOADER_TEST(a_face_without_area_parts_nothing)
{
    assert_smooth(load_roof(t, 20, 1, "f 1 3 2\nf 1 2 4\nf 1 2 2\nf 2 1 5"), 20);
}

LOADER_TEST(smoothing_groups_overrule_the_angle)
{
    assert_smooth(load_roof(t, 90, 1, "s 1\nf 1 3 2\nf 1 2 4"), 90);
    assert_smooth(load_roof(t, 90, 1, "s on\nf 1 3 2\nf 1 2 4"), 90);
    assert_sharp(load_roof(t, 10, 1, "s 1\nf 1 3 2\ns 2\nf 1 2 4"), 10);
}

LOADER_TEST(flat_faces_need_no_normals)
{
    assert_null(mesh_of(load_roof(t, 10, 1, "s off\nf 1 3 2\ns 0\nf 1 2 4")).normals);
    const velo_node *roof = load_roof(t, 10, 1, "s 1\nf 1 3 2\ns off\nf 1 2 4");
    assert_vec3_near(corner_of(roof, 0).normal, velo_v3(0, 1, 0), 1e-6);
    assert_vec3_near(corner_of(roof, 3).normal, velo_v3(0, 0, 0), 0);
}

LOADER_TEST(a_change_of_material_makes_no_crease)
{
    const velo_node *part = load_roof(t, 30, 1, "f 1 3 2\nusemtl b\nf 1 2 4");
    assert_vec3_near(corner_of(part, 0).normal, corner_of(velo_node_next_sibling(part), 0).normal,
                     0);
}

LOADER_TEST(a_prism_has_a_round_side_and_a_flat_top)
{
    enum { SIDES = 20000 };
    long_text text = {0};
    for (int i = 0; i < SIDES; i++) {
        const double x = cos(2 * VELO_PI * i / SIDES), y = sin(2 * VELO_PI * i / SIDES);
        append(&text, "v %.9g %.9g 0\nv %.9g %.9g 1\n", x, y, x, y);
    }
    append(&text, "v 0 0 1\n");
    for (int i = 0; i < SIDES; i++) {
        const int a = 2 * i + 1, b = 2 * ((i + 1) % SIDES) + 1;
        append(&text, "f %d %d %d %d\nf %d %d -1\n", a, b, b + 1, a + 1, a + 1, b + 1);
    }
    const velo_node *part = load_obj(t, text.items);
    free(text.items);
    assert_int_equal(mesh_of(part).vertex_count, 3 * SIDES + 1);
    for (size_t i = 0; i < 9 * (size_t)SIDES; i++) {
        const velo_vertex v = corner_of(part, i);
        const velo_vec3 outward = {v.position.x, v.position.y, 0};
        assert_vec3_near(v.normal, i % 9 < 6 ? outward : velo_v3(0, 0, 1), 1e-3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loader_test(a_gentle_edge_is_smooth_and_weighted_by_area_at_any_scale),
        loader_test(a_steep_edge_is_sharp),
        loader_test(between_tiny_faces_only_a_much_steeper_edge_is_sharp),
        loader_test(a_seam_of_repeated_positions_is_smooth),
        loader_test(a_face_without_area_parts_nothing),
        loader_test(smoothing_groups_overrule_the_angle),
        loader_test(flat_faces_need_no_normals),
        loader_test(a_change_of_material_makes_no_crease),
        loader_test(a_prism_has_a_round_side_and_a_flat_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
