#include "support/check.h"
#include "support/random.h"

static velo_vec4 parts(velo_quat q)
{
    return velo_v4(q.x, q.y, q.z, q.w);
}

static velo_quat about_z(float degrees)
{
    return velo_quat_rotation(velo_v3(0, 0, 2), velo_radians(degrees));
}

TEST(a_quaternion_holds_half_the_angle)
{
    assert_vec4_near(parts(about_z(60)), velo_v4(0, 0, 0.5F, 0.8660254F), 1e-6);
    assert_vec4_near(parts(velo_quat_identity()), velo_v4(0, 0, 0, 1), 0);
    assert_vec3_near(velo_quat_apply(about_z(90), velo_v3(1, 2, 3)), velo_v3(-2, 1, 3), 1e-6);
}

TEST(i_times_j_is_k)
{
    const velo_quat i = {1, 0, 0, 0}, j = {0, 1, 0, 0};
    assert_vec4_near(parts(velo_quat_mul(i, j)), velo_v4(0, 0, 1, 0), 0);
    assert_vec4_near(parts(velo_quat_mul(j, i)), velo_v4(0, 0, -1, 0), 0);
}

TEST(quaternions_give_the_same_rotations_as_matrices)
{
    rng random = {1};
    velo_quat q = velo_quat_identity();
    velo_mat4 m = velo_mat4_identity();
    for (int i = 0; i < 30; i++) {
        const velo_vec3 axis = random_vec3(&random, -2, 2), v = random_direction(&random);
        const float angle = random_between(&random, -7, 7);
        q = velo_quat_mul(velo_quat_rotation(axis, angle), q);
        m = velo_mat4_mul(velo_mat4_rotation(axis, angle), m);
        assert_mat4_near(velo_quat_to_mat4(q), m, 2e-5);
        assert_vec3_near(velo_quat_apply(q, v), velo_mat4_point(m, v), 2e-5);
        assert_vec3_near(velo_quat_apply(velo_quat_conjugate(q), velo_mat4_point(m, v)), v, 2e-5);
    }
}

TEST(unit_restores_the_length)
{
    assert_vec4_near(parts(velo_quat_unit((velo_quat){1, 2, 2, 4})),
                     velo_v4(0.2F, 0.4F, 0.4F, 0.8F), 1e-6);
    assert_vec4_near(parts(velo_quat_unit((velo_quat){0})), velo_v4(0, 0, 0, 1), 0);
}

static void check_slerp(float from, float to, float t, float expected)
{
    const velo_quat between = velo_quat_slerp(about_z(from), about_z(to), t);
    assert_mat4_near(velo_quat_to_mat4(between),
                     velo_mat4_rotation(velo_v3(0, 0, 1), velo_radians(expected)), 1e-5);
}

TEST(slerp_turns_evenly_and_the_short_way)
{
    for (int step = 0; step <= 8; step++)
        check_slerp(10, 170, step / 8.0F, 10 + 20 * step);
    check_slerp(10, 330, 0.5F, -10);
    check_slerp(40, 40, 0.3F, 40);
    check_slerp(40, 400, 0.3F, 40);
    check_slerp(40, 40.02F, 0.5F, 40.01F);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quaternion_holds_half_the_angle),
        cmocka_unit_test(i_times_j_is_k),
        cmocka_unit_test(quaternions_give_the_same_rotations_as_matrices),
        cmocka_unit_test(unit_restores_the_length),
        cmocka_unit_test(slerp_turns_evenly_and_the_short_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
