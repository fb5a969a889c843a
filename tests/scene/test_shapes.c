#include "support/check.h"

enum { SEGMENTS = 24 };

static velo_vec3 corner(const velo_mesh_data *mesh, size_t index)
{
    return mesh->positions[mesh->indices[index]];
}

static velo_vec3 next_corner(const velo_mesh_data *mesh, size_t index)
{
    return corner(mesh, index % 3 == 2 ? index - 2 : index + 1);
}

/* Out of the front, and twice as long as the triangle is large. */
static velo_vec3 area_vector(const velo_mesh_data *mesh, size_t index)
{
    const size_t first = index - index % 3;
    return velo_vec3_cross(velo_vec3_sub(corner(mesh, first + 1), corner(mesh, first)),
                           velo_vec3_sub(corner(mesh, first + 2), corner(mesh, first)));
}

static bool same_point(velo_vec3 a, velo_vec3 b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* Each edge must come back exactly once, between the very same numbers, or a seam could crack. */
static void check_closed(const velo_mesh_data *mesh)
{
    for (size_t i = 0; i < mesh->index_count; i++) {
        int partners = 0;
        for (size_t j = 0; j < mesh->index_count; j++)
            partners += same_point(corner(mesh, i), next_corner(mesh, j)) &&
                        same_point(next_corner(mesh, i), corner(mesh, j));
        assert_that(partners == 1, "edge %zu has %d partners", i, partners);
    }
}

/* The volume is a sum of signed tetrahedra, so it is positive only if the faces point outward. */
static void check_solid(velo_mesh *shape, double volume, double tolerance)
{
    const velo_mesh_data mesh = velo_mesh_arrays(shape);
    double sum = 0;
    for (size_t i = 0; i < mesh.index_count; i++) {
        const velo_vec3 area = area_vector(&mesh, i);
        const velo_vec3 normal = mesh.normals ? mesh.normals[mesh.indices[i]] : area;
        assert_near(velo_vec3_dot(velo_vec3_unit(normal), velo_vec3_unit(area)), 1, 0.05);
        sum += velo_vec3_dot(corner(&mesh, i), area) / 18;
    }
    assert_near(sum, volume, tolerance * volume);
    check_closed(&mesh);
    velo_mesh_release(shape);
}

TEST(solids_are_closed_and_face_outward)
{
    /* The area of the regular polygon that stands in for a circle of radius 1. */
    const double disc = SEGMENTS * sin(2 * VELO_PI / SEGMENTS) / 2;
    check_solid(velo_mesh_box(velo_v3(2, 3, 4), NULL), 24, 1e-6);
    check_solid(velo_mesh_cylinder(2, 3, SEGMENTS, NULL), disc * 4 * 3, 1e-5);
    check_solid(velo_mesh_cone(2, 3, SEGMENTS, NULL), disc * 4 * 3 / 3, 1e-5);
    check_solid(velo_mesh_sphere(2, SEGMENTS, NULL), VELO_PI * 8 * 4 / 3, 0.04);
    check_solid(velo_mesh_torus(2, 0.5F, SEGMENTS, NULL), 2 * VELO_PI * VELO_PI * 2 * 0.25, 0.06);
}

TEST(the_coarsest_and_odd_shapes_are_closed_too)
{
    for (int segments = 3; segments <= 7; segments++) {
        velo_mesh *shapes[] = {
            velo_mesh_sphere(1, segments, NULL), velo_mesh_cone(1, 1, segments, NULL),
            velo_mesh_cylinder(1, 1, segments, NULL), velo_mesh_torus(2, 1, segments, NULL)};
        for (size_t i = 0; i < VELO_COUNT(shapes); i++) {
            const velo_mesh_data mesh = velo_mesh_arrays(shapes[i]);
            assert_true(mesh.index_count >= 12);
            check_closed(&mesh);
            velo_mesh_release(shapes[i]);
        }
    }
}

TEST(a_sphere_wraps_its_texture_with_the_middle_toward_z)
{
    velo_mesh *sphere = velo_mesh_sphere(2, SEGMENTS, NULL);
    const velo_mesh_data mesh = velo_mesh_arrays(sphere);
    for (size_t i = 0; i < mesh.vertex_count; i++) {
        const double bearing = 2 * VELO_PI * (mesh.uvs[i].x - 0.5),
                     rise = VELO_PI * (mesh.uvs[i].y - 0.5);
        const velo_vec3 outward = {cos(rise) * sin(bearing), sin(rise), cos(rise) * cos(bearing)};
        assert_vec3_near(mesh.positions[i], velo_vec3_scale(outward, 2), 1e-5);
        assert_vec3_near(velo_vec3_unit(mesh.normals[i]), outward, 1e-5);
    }
    velo_mesh_release(sphere);
}

TEST(a_plane_faces_up_with_its_texture_upright_from_z)
{
    velo_mesh *plane = velo_mesh_plane(4, 2, NULL);
    const velo_mesh_data mesh = velo_mesh_arrays(plane);
    assert_int_equal(mesh.index_count, 6);
    for (size_t i = 0; i < mesh.index_count; i++) {
        const velo_vec2 uv = mesh.uvs[mesh.indices[i]];
        assert_vec3_near(corner(&mesh, i), velo_v3(4 * uv.x - 2, 0, 1 - 2 * uv.y), 0);
        assert_vec3_near(area_vector(&mesh, i), velo_v3(0, 8, 0), 0);
    }
    velo_mesh_release(plane);
}

TEST(each_face_of_a_box_shows_the_whole_texture_unmirrored)
{
    velo_mesh *box = velo_mesh_box(velo_v3(1, 2, 3), NULL);
    const velo_mesh_data mesh = velo_mesh_arrays(box);
    assert_int_equal(mesh.index_count, 36);
    for (size_t i = 0; i < mesh.index_count; i += 3) {
        const velo_vec2 a = mesh.uvs[mesh.indices[i]], b = mesh.uvs[mesh.indices[i + 1]],
                        c = mesh.uvs[mesh.indices[i + 2]];
        assert_near(((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2, 0.5, 0);
    }
    velo_mesh_release(box);
}

TEST(a_grid_is_level_lines_right_across_its_square)
{
    velo_mesh *grid = velo_mesh_grid(6, 3, NULL);
    const velo_mesh_data mesh = velo_mesh_arrays(grid);
    assert_int_equal(mesh.primitive, VELO_PRIMITIVE_LINES);
    double length = 0;
    for (size_t i = 0; i < mesh.index_count; i++) {
        assert_near(corner(&mesh, i).y, 0, 0);
        assert_near(fabsf(fabsf(corner(&mesh, i).x) - 2), 1, 1e-6);
        if (i % 2)
            length += velo_vec3_length(velo_vec3_sub(corner(&mesh, i), corner(&mesh, i - 1)));
    }
    assert_near(length, 8 * 6, 1e-5);
    velo_mesh_release(grid);
}

TEST(axes_are_red_green_and_blue)
{
    velo_mesh *axes = velo_mesh_axes(2, NULL);
    const velo_mesh_data mesh = velo_mesh_arrays(axes);
    assert_int_equal(mesh.index_count, 6);
    for (size_t i = 0; i < mesh.index_count; i += 2) {
        const velo_vec3 tip = corner(&mesh, i + 1);
        const velo_color color = mesh.colors[mesh.indices[i + 1]];
        assert_vec3_near(corner(&mesh, i), velo_v3(0, 0, 0), 0);
        assert_near(velo_vec3_length(tip), 2, 0);
        assert_vec3_near(velo_vec3_unit(velo_v3(color.r, color.g, color.b)), velo_vec3_unit(tip),
                         0.35);
    }
    velo_mesh_release(axes);
}

TEST(senseless_sizes_are_refused_with_their_value)
{
    velo_error error = {0};
    assert_null(velo_mesh_sphere(1, 2, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "segments=2");
    assert_null(velo_mesh_cylinder(1, 1, 4097, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "4097");
    assert_null(velo_mesh_cone(-2, 1, 8, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "-2");
    assert_null(velo_mesh_torus(1, NAN, 8, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "nan");
    assert_null(velo_mesh_grid(1, 0, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "cells=0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solids_are_closed_and_face_outward),
        cmocka_unit_test(the_coarsest_and_odd_shapes_are_closed_too),
        cmocka_unit_test(a_sphere_wraps_its_texture_with_the_middle_toward_z),
        cmocka_unit_test(a_plane_faces_up_with_its_texture_upright_from_z),
        cmocka_unit_test(each_face_of_a_box_shows_the_whole_texture_unmirrored),
        cmocka_unit_test(a_grid_is_level_lines_right_across_its_square),
        cmocka_unit_test(axes_are_red_green_and_blue),
        cmocka_unit_test(senseless_sizes_are_refused_with_their_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
