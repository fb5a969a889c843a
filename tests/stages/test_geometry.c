/* The stages that work on corners: transform, clip, project, interpolate. */
#include "support/props.h"
#include "support/random.h"

static double area_of(const velo_polygon *polygon)
{
    double sum = 0;
    for (int i = 0; i < polygon->count; i++) {
        const velo_vec4 a = polygon->corners[i].position,
                        b = polygon->corners[(i + 1) % polygon->count].position;
        sum += (a.x * b.y - a.y * b.x) / 2;
    }
    return sum;
}

TEST(a_stretched_normal_stays_across_its_surface)
{
    const velo_mat4 m = velo_mat4_placement(velo_v3(4, 3, 1), velo_v3(0, 0, 0), velo_v3(0, 0, 5));
    const velo_vertex before = {{1, 2, 3}, {1, 1, 0}, {0.25F, 0.5F}, RED};
    const velo_vertex after = velo_transform_vertex(before, m, velo_mat4_normal_matrix(m));
    assert_vec3_near(after.position, velo_v3(4, 6, 8), 1e-6);
    assert_vec3_near(after.normal, velo_v3(0.6F, 0.8F, 0), 1e-6);
    assert_vec2_near(after.uv, before.uv, 0);
    assert_color_near(after.color, RED, 0);
}

static void check_clipped(velo_vec4 plane, int count, double area)
{
    const velo_polygon whole =
        velo_polygon_from_triangle(velo_v4(0, 0, 0, 1), velo_v4(4, 0, 0, 1), velo_v4(0, 4, 0, 1));
    const velo_polygon kept = velo_clip_polygon(&whole, plane);
    assert_int_equal(kept.count, count);
    assert_near(area_of(&kept), area, 1e-5);
    for (int i = 0; i < kept.count; i++) {
        const velo_vec4 at = kept.corners[i].position;
        assert_vec3_near(kept.corners[i].weights,
                         velo_v3(1 - (at.x + at.y) / 4, at.x / 4, at.y / 4), 1e-6);
    }
}

TEST(clipping_keeps_the_right_part_and_its_weights)
{
    check_clipped(velo_v4(1, 0, 0, 1), 3, 8);
    check_clipped(velo_v4(-1, 0, 0, 1), 4, 3.5);
    check_clipped(velo_v4(1, 0, 0, -1), 3, 4.5);
    check_clipped(velo_v4(1, 0, 0, -5), 0, 0);
}

static bool has_corner(const velo_polygon *polygon, velo_vec4 wanted)
{
    for (int i = 0; i < polygon->count; i++) {
        const velo_vec4 at = polygon->corners[i].position;
        if (at.x == wanted.x && at.y == wanted.y && at.z == wanted.z)
            return true;
    }
    return false;
}

TEST(an_edge_is_cut_at_the_very_same_point_from_either_side)
{
    rng random = {1};
    for (int i = 0; i < 200; i++) {
        velo_vec4 corners[3];
        for (int j = 0; j < 3; j++) {
            const velo_vec3 at = random_vec3(&random, 0.1F, 9);
            corners[j] = velo_v4(j ? at.x : -at.x, at.y, at.z, 1);
        }
        const velo_polygon one = velo_polygon_from_triangle(corners[0], corners[1], corners[2]);
        const velo_polygon other = velo_polygon_from_triangle(corners[2], corners[1], corners[0]);
        const velo_polygon one_cut = velo_clip_polygon(&one, velo_v4(1, 0, 0, 0));
        const velo_polygon other_cut = velo_clip_polygon(&other, velo_v4(1, 0, 0, 0));
        assert_int_equal(one_cut.count, 4);
        for (int j = 0; j < one_cut.count; j++)
            assert_true(has_corner(&other_cut, one_cut.corners[j].position));
    }
}

TEST(a_polygon_never_outgrows_its_array)
{
    velo_polygon polygon = velo_polygon_from_triangle(velo_v4(-9, -9, 0, 1), velo_v4(9, -9, 0, 1),
                                                      velo_v4(0, 9, 0, 1));
    for (int i = 0; i < 40; i++) {
        polygon = velo_clip_polygon(&polygon, velo_v4(cosf(i * 0.15F), sinf(i * 0.15F), 0, 1));
        assert_in_range(polygon.count, 3, VELO_POLYGON_CORNERS);
    }
}

TEST(projecting_divides_by_w_and_turns_y_down)
{
    const velo_clip_vertex vertex = {{1, 1, 0.5F, 2}, {0.2F, 0.3F, 0.5F}};
    const velo_screen_vertex projected = velo_project_vertex(vertex, 200, 100);
    assert_vec2_near(projected.pixel, velo_v2(150, 25), 1e-5);
    assert_near(projected.nearness, 0.25, 1e-7);
    assert_near(projected.w, 2, 0);
    assert_vec3_near(projected.weights, vertex.weights, 0);
}

TEST(halfway_on_the_screen_is_not_halfway_in_space)
{
    assert_vec3_near(velo_perspective_weights(velo_v3(0.5F, 0.5F, 0), velo_v3(1, 3, 7)),
                     velo_v3(0.75F, 0.25F, 0), 1e-6);
}

TEST(interpolation_mixes_every_attribute)
{
    const velo_vertex corners[] = {{{8, 0, 0}, {0, 0, 1}, {0, 0}, RED},
                                   {{0, 8, 0}, {0, 1, 0}, {1, 0}, GREEN},
                                   {{0, 0, 8}, {1, 0, 0}, {0, 1}, {0, 0, 1, 0}}};
    const velo_vertex mixed = velo_interpolate(corners, velo_v3(0.5F, 0.375F, 0.125F));
    assert_vec3_near(mixed.position, velo_v3(4, 3, 1), 1e-6);
    assert_vec3_near(velo_vec3_unit(mixed.normal), velo_vec3_unit(velo_v3(1, 3, 4)), 1e-6);
    assert_vec2_near(mixed.uv, velo_v2(0.375F, 0.125F), 1e-6);
    assert_color_near(mixed.color, (velo_color){0.5F, 0.375F, 0.125F, 0.875F}, 1e-6);
}

TEST(of_two_equal_depths_the_earlier_stays)
{
    assert_true(velo_depth_test(0.5F, 0.25F));
    assert_true(velo_depth_test(-1e30F, -INFINITY));
    assert_false(velo_depth_test(0.25F, 0.5F));
    assert_false(velo_depth_test(0.5F, 0.5F));
    assert_false(velo_depth_test(NAN, -INFINITY));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stretched_normal_stays_across_its_surface),
        cmocka_unit_test(clipping_keeps_the_right_part_and_its_weights),
        cmocka_unit_test(an_edge_is_cut_at_the_very_same_point_from_either_side),
        cmocka_unit_test(a_polygon_never_outgrows_its_array),
        cmocka_unit_test(projecting_divides_by_w_and_turns_y_down),
        cmocka_unit_test(halfway_on_the_screen_is_not_halfway_in_space),
        cmocka_unit_test(interpolation_mixes_every_attribute),
        cmocka_unit_test(of_two_equal_depths_the_earlier_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
