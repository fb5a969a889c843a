#include "support/check.h"
#include "support/random.h"

#include <string.h>

#define QUARTER_TURN velo_radians(90)

static velo_mat4 random_placement(rng *random)
{
    const velo_vec3 scale = random_vec3(random, 0.3F, 3), angles = random_vec3(random, -3, 3);
    return velo_mat4_placement(scale, angles, random_vec3(random, -5, 5));
}

TEST(a_linear_map_and_a_translation_are_one_matrix)
{
    const velo_mat3 map = velo_mat3_mul(
        velo_mat3_translation(velo_v2(5, 2)),
        velo_mat3_mul(velo_mat3_rotation(QUARTER_TURN), velo_mat3_scaling(velo_v2(2, 3))));
    assert_mat3_near(map, (velo_mat3){{{0, -3, 5}, {2, 0, 2}, {0, 0, 1}}}, 1e-6);
    assert_vec2_near(velo_mat3_point(map, velo_v2(1, 1)), velo_v2(2, 4), 1e-6);
    assert_vec3_near(velo_mat3_apply(map, velo_v3(1, 1, 0)), velo_v3(-3, 2, 0), 1e-6);
}

TEST(points_are_divided_by_their_last_coordinate)
{
    const velo_mat3 in_plane = {{{1, 0, 0}, {0, 1, 0}, {1, 0, 2}}};
    assert_vec2_near(velo_mat3_point(in_plane, velo_v2(2, 6)), velo_v2(0.5F, 1.5F), 0);
    const velo_mat4 in_space = {{{1, 0, 0, 1}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, -1, 0}}};
    assert_vec4_near(velo_mat4_apply(in_space, velo_v4(1, 6, -4, 1)), velo_v4(2, 6, -4, 4), 0);
    assert_vec3_near(velo_mat4_point(in_space, velo_v3(1, 6, -4)), velo_v3(0.5F, 1.5F, -1), 0);
    assert_vec3_near(velo_mat4_direction(in_space, velo_v3(1, 6, -4)), velo_v3(1, 6, -4), 0);
}

TEST(a_3x3_inverse_matches_worked_numbers)
{
    const velo_mat3 m = {{{1, 2, 3}, {0, 1, 4}, {5, 6, 0}}};
    velo_mat3 inverse = velo_mat3_identity();
    assert_near(velo_mat3_determinant(m), 1, 0);
    assert_near(velo_mat3_determinant(velo_mat3_scaling(velo_v2(-2, 3))), -6, 0);
    assert_true(velo_mat3_inverse(m, &inverse));
    assert_mat3_near(inverse, (velo_mat3){{{-24, 18, 5}, {20, -15, -4}, {-5, 4, 1}}}, 1e-5);
    assert_mat3_near(velo_mat3_transpose(m), (velo_mat3){{{1, 0, 5}, {2, 1, 6}, {3, 4, 0}}}, 0);
}

TEST(a_4x4_inverse_undoes_its_matrix)
{
    rng random = {1};
    for (int i = 0; i < 200; i++) {
        velo_mat4 m = random_placement(&random), inverse = velo_mat4_identity();
        if (i % 2)
            m = velo_mat4_mul(velo_mat4_frustum(-1, 2, -1, 3, 1, 9), m);
        assert_true(velo_mat4_inverse(m, &inverse));
        assert_mat4_near(velo_mat4_mul(inverse, m), velo_mat4_identity(), 1e-4);
    }
}

TEST(smallness_and_a_zero_diagonal_do_not_prevent_an_inverse)
{
    velo_mat4 inverse = velo_mat4_identity();
    assert_true(velo_mat4_inverse(velo_mat4_scaling(velo_v3(1e-20F, 1e-20F, 1e-20F)), &inverse));
    assert_near(inverse.m[1][1], 1e20, 1e14);
    const velo_mat4 shuffle = {{{0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}, {1, 0, 0, 0}}};
    assert_true(velo_mat4_inverse(shuffle, &inverse));
    assert_mat4_near(inverse, velo_mat4_transpose(shuffle), 0);

    velo_mat3 small_inverse = velo_mat3_identity();
    assert_true(velo_mat3_inverse(velo_mat3_scaling(velo_v2(1e-25F, 1e-25F)), &small_inverse));
    assert_near(small_inverse.m[1][1], 1e25, 1e19);
}

TEST(without_an_inverse_the_result_is_left_alone)
{
    velo_mat3 small = velo_mat3_identity();
    assert_false(velo_mat3_inverse((velo_mat3){{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}}, &small));
    assert_mat3_near(small, velo_mat3_identity(), 0);

    velo_mat4 large = velo_mat4_identity();
    const velo_mat4 dependent = {{{1, 2, 3, 0}, {4, 5, 6, 0}, {7, 8, 9, 0}, {0, 0, 0, 1}}};
    assert_false(velo_mat4_inverse(dependent, &large));
    assert_false(velo_mat4_inverse(velo_mat4_scaling(velo_v3(1, 0, 1)), &large));
    assert_false(velo_mat4_inverse(velo_mat4_scaling(velo_v3(1, NAN, 1)), &large));
    assert_mat4_near(large, velo_mat4_identity(), 0);
}

TEST(rotations_are_counter_clockwise)
{
    const velo_mat4 about_z = {{{0, -1, 0, 0}, {1, 0, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
    assert_mat4_near(velo_mat4_rotation(velo_v3(0, 0, 5), QUARTER_TURN), about_z, 1e-6);
    /* A third of a turn about the diagonal takes each axis to the next. */
    const velo_mat4 third = velo_mat4_rotation(velo_v3(1, 1, 1), velo_radians(120));
    assert_vec3_near(velo_mat4_point(third, velo_v3(1, 2, 3)), velo_v3(3, 1, 2), 1e-5);
}

TEST(a_placement_scales_then_turns_then_moves)
{
    /* (1, 1, 1) goes to (2, 3, 4), (2, -4, 3), (3, -4, -2), (4, 3, -2) and (14, 23, 28). */
    const velo_vec3 angles = {QUARTER_TURN, QUARTER_TURN, QUARTER_TURN};
    const velo_mat4 m = velo_mat4_placement(velo_v3(2, 3, 4), angles, velo_v3(10, 20, 30));
    assert_vec3_near(velo_mat4_point(m, velo_v3(1, 1, 1)), velo_v3(14, 23, 28), 1e-5);
    assert_mat3_near(velo_mat4_linear_part(m), (velo_mat3){{{0, 0, 4}, {0, 3, 0}, {-2, 0, 0}}},
                     1e-6);
}

TEST(a_mirror_reverses_depth_and_not_left_and_right)
{
    const velo_mat4 mirror = velo_mat4_reflection(velo_v3(7, 7, -2), velo_v3(0, 0, 3));
    assert_vec3_near(velo_mat4_point(mirror, velo_v3(1, 2, 1)), velo_v3(1, 2, -5), 1e-6);
    const velo_mat4 slanted = velo_mat4_reflection(velo_v3(1, 0, 0), velo_v3(1, 1, 0));
    assert_vec3_near(velo_mat4_point(slanted, velo_v3(0, 0, 4)), velo_v3(1, 1, 4), 1e-6);
}

TEST(the_normal_matrix_is_the_inverse_transpose)
{
    const velo_mat3 expected = {{{-0.5F, 0, 0}, {0, 0.25F, 0}, {0, 0, 1}}};
    assert_mat3_near(velo_mat4_normal_matrix(velo_mat4_scaling(velo_v3(-2, 4, 1))), expected, 1e-6);

    /* So it keeps the product of a normal and a direction, and right angles above all. */
    rng random = {2};
    for (int i = 0; i < 200; i++) {
        const velo_mat4 m = random_placement(&random);
        const velo_vec3 normal = random_direction(&random), along = random_direction(&random);
        assert_near(velo_vec3_dot(velo_mat3_apply(velo_mat4_normal_matrix(m), normal),
                                  velo_mat4_direction(m, along)),
                    velo_vec3_dot(normal, along), 1e-4);
    }
}

TEST(flattening_turns_normals_across_the_flat_image)
{
    const velo_mat3 m = velo_mat4_normal_matrix(velo_mat4_scaling(velo_v3(2, 0, 3)));
    assert_vec3_near(velo_vec3_unit(velo_mat3_apply(m, velo_v3(1, 2, 3))), velo_v3(0, 1, 0), 1e-6);
}

/* Reads the numbers back, and checks that the rows are as long as each other. */
static void check_text(const char *text, int size, const float *numbers, size_t row_stride)
{
    const size_t row_length = strcspn(text, "\n");
    for (int row = 0; row < size; row++, numbers += row_stride) {
        assert_int_equal(strcspn(text, "\n"), row_length);
        char *end = NULL;
        for (int column = 0; column < size; column++, text = end) {
            const double number = strtod(text + strcspn(text, "-0123456789"), &end);
            assert_near(number, numbers[column], 1e-3 * fabsf(numbers[column]));
        }
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    assert_string_equal(text, "");
}

TEST(matrices_are_formatted_row_by_row_in_columns)
{
    const velo_mat3 small = {{{1, -20.5F, 0}, {300, 0.25F, -6}, {0, 0, 1}}};
    const velo_matrix_text small_text = velo_mat3_format(small);
    check_text(small_text.text, 3, (const float *)small.m, 3);

    velo_mat4 widest;
    for (int i = 0; i < 16; i++)
        widest.m[i / 4][i % 4] = -1.2345678e37F * (i + 1);
    const velo_matrix_text widest_text = velo_mat4_format(widest);
    check_text(widest_text.text, 4, (const float *)widest.m, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_linear_map_and_a_translation_are_one_matrix),
        cmocka_unit_test(points_are_divided_by_their_last_coordinate),
        cmocka_unit_test(a_3x3_inverse_matches_worked_numbers),
        cmocka_unit_test(a_4x4_inverse_undoes_its_matrix),
        cmocka_unit_test(smallness_and_a_zero_diagonal_do_not_prevent_an_inverse),
        cmocka_unit_test(without_an_inverse_the_result_is_left_alone),
        cmocka_unit_test(rotations_are_counter_clockwise),
        cmocka_unit_test(a_placement_scales_then_turns_then_moves),
        cmocka_unit_test(a_mirror_reverses_depth_and_not_left_and_right),
        cmocka_unit_test(the_normal_matrix_is_the_inverse_transpose),
        cmocka_unit_test(flattening_turns_normals_across_the_flat_image),
        cmocka_unit_test(matrices_are_formatted_row_by_row_in_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
