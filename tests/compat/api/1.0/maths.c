/* Vectors, matrices, quaternions and colours, against sums that can be done on paper. */
#include "program.h"

static const float quarter = (float)(VELO_PI / 2);

TEST(vectors)
{
    const velo_vec3 a = velo_v3(1, 2, 2), b = velo_v3(0, 0, 4);
    assert_vec3(velo_vec3_add(a, b), 1, 2, 6);
    assert_vec3(velo_vec3_scale(a, 2), 2, 4, 4);
    assert_vec3(velo_vec3_cross(a, b), 8, -4, 0);
    assert_vec3(velo_vec3_mix(a, b, 0.5f), 0.5f, 1, 3);
    assert_vec3(velo_vec3_unit(b), 0, 0, 1);
    assert_near(velo_vec3_dot(a, b), 8);
    assert_near(velo_vec3_length(a), 3);
    assert_near(velo_vec4_dot(velo_v4(1, 2, 3, 4), velo_v4(1, 1, 1, 1)), 10);
    assert_near(velo_degrees(quarter), 90);

    const velo_heading heading = velo_heading_from_direction(velo_v3(0, 5, 0));
    assert_near(heading.theta, quarter);
    assert_near(heading.phi, quarter);
    assert_vec3(velo_heading_to_direction(heading), 0, 1, 0);
}

TEST(matrices_of_the_plane)
{
    const velo_mat3 turn = velo_mat3_rotation(quarter), grow = velo_mat3_scaling(velo_v2(2, 3));
    const velo_mat3 m = velo_mat3_mul(velo_mat3_translation(velo_v2(5, 0)), turn);
    const velo_vec2 moved = velo_mat3_point(m, velo_v2(1, 0));
    velo_mat3 back = velo_mat3_identity();
    assert_vec2(moved, 5, 1);
    assert_near(m.m[0][2], 5);
    assert_near(velo_mat3_transpose(m).m[2][0], 5);
    assert_near(velo_mat3_determinant(grow), 6);
    assert_true(velo_mat3_inverse(m, &back));
    assert_vec3(velo_mat3_apply(back, velo_v3(5, 1, 1)), 1, 0, 1);
    const velo_matrix_text written = velo_mat3_format(grow);
    assert_non_null(strchr(written.text, '3'));
}

TEST(matrices_of_space)
{
    const velo_vec3 x = velo_v3(1, 0, 0), y = velo_v3(0, 1, 0), z = velo_v3(0, 0, 1);
    const velo_mat4 m = velo_mat4_mul(velo_mat4_translation(z), velo_mat4_rotation(z, quarter));
    const velo_mat4 grow = velo_mat4_scaling(velo_v3(2, 4, 1));
    velo_mat4 back = velo_mat4_identity();
    assert_vec3(velo_mat4_point(m, x), 0, 1, 1);
    assert_vec3(velo_mat4_direction(m, x), 0, 1, 0);
    assert_near(velo_mat4_transpose(m).m[3][2], 1);
    assert_true(velo_mat4_inverse(m, &back));
    assert_vec3(velo_mat4_point(back, velo_v3(0, 1, 1)), 1, 0, 0);
    assert_false(velo_mat4_inverse(velo_mat4_scaling(x), &back));
    assert_near(velo_mat4_linear_part(grow).m[1][1], 4);
    assert_near(velo_mat4_normal_matrix(grow).m[1][1], 0.25);
    assert_vec3(velo_mat4_point(velo_mat4_reflection(y, y), x), 1, 2, 0);
    const velo_mat4 placed = velo_mat4_placement(velo_v3(2, 2, 2), velo_v3(quarter, quarter, 0), z);
    assert_vec3(velo_mat4_point(placed, y), 2, 0, 1);
    const velo_matrix_text written = velo_mat4_format(grow);
    assert_non_null(strchr(written.text, '4'));
}

TEST(matrices_of_cameras)
{
    const velo_mat4 view = velo_mat4_look_at(velo_v3(3, 0, 0), velo_v3(0, 0, 0), velo_v3(0, 1, 0));
    assert_vec3(velo_mat4_point(view, velo_v3(0, 0, -1)), 1, 0, -3);
    const velo_vec4 clip =
        velo_mat4_apply(velo_mat4_frustum(-1, 1, -1, 1, 1, 3), velo_v4(3, 0, -3, 1));
    assert_vec3(velo_v3(clip.x, clip.z, clip.w), 3, 3, 3);
    assert_vec3(velo_mat4_point(velo_mat4_perspective(quarter, 2, 1, 3), velo_v3(1, 1, -1)), 0.5f,
                1, -1);
    assert_vec3(velo_mat4_point(velo_mat4_ortho(0, 4, 0, 2, 1, 3), velo_v3(1, 2, -2)), -0.5f, 1, 0);
}

TEST(quaternions)
{
    const velo_vec3 x = velo_v3(1, 0, 0);
    const velo_quat q = velo_quat_rotation(velo_v3(0, 0, 1), quarter);
    assert_near(q.z, sqrt(0.5));
    assert_vec3(velo_quat_apply(velo_quat_mul(q, q), x), -1, 0, 0);
    assert_vec3(velo_quat_apply(velo_quat_conjugate(q), x), 0, -1, 0);
    assert_vec3(velo_mat4_point(velo_quat_to_mat4(q), x), 0, 1, 0);
    assert_near(velo_quat_apply(velo_quat_slerp(velo_quat_identity(), q, 1 / 3.0f), x).y, 0.5);
    assert_near(velo_quat_unit((velo_quat){.x = 3, .w = 4}).w, 0.8);
}

TEST(colors)
{
    assert_rgb(velo_color_hex(0xff8000), 1, 0.2159f, 0);
    assert_rgb(velo_color_srgb(0, 0.5f, 1), 0, 0.214f, 1);
    assert_near(velo_srgb_to_linear(0.5f), 0.214);
    assert_near(velo_linear_to_srgb(0.5f), 0.7354);
    assert_rgb(velo_color_mul(RED, grey(0.5f)), 0.5f, 0, 0);
    assert_rgb(velo_color_mix(RED, BLUE, 0.25f), 0.75f, 0, 0.25f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vectors),           cmocka_unit_test(matrices_of_the_plane),
        cmocka_unit_test(matrices_of_space), cmocka_unit_test(matrices_of_cameras),
        cmocka_unit_test(quaternions),       cmocka_unit_test(colors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
