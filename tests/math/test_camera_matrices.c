/* The expected matrices are worked from the formulas in OpenGL's reference pages. */
#include "support/check.h"

TEST(a_walker_sees_the_origin_where_the_textbook_says)
{
    const velo_mat4 view = velo_mat4_look_at(velo_v3(10, 0, 1), velo_v3(9, 0, 1), velo_v3(0, 0, 1));
    const velo_vec3 in_view = velo_mat4_point(view, velo_v3(0, 0, 0));
    assert_vec3_near(in_view, velo_v3(0, -1, -10), 1e-6);
    assert_vec3_near(velo_mat4_point(velo_mat4_frustum(-1, 1, -1, 1, 0.9F, 50), in_view),
                     velo_v3(0, -0.09F, 0.8534F), 5e-5);
}

TEST(look_at_has_the_rows_of_glu)
{
    /* f is (0, -0.6, -0.8). The up vector is neither a unit nor at right angles to it. */
    const velo_mat4 view = velo_mat4_look_at(velo_v3(1, 3, 4), velo_v3(1, 0, 0), velo_v3(0, 2, 0));
    const velo_mat4 expected = {
        {{1, 0, 0, -1}, {0, 0.8F, -0.6F, 0}, {0, 0.6F, 0.8F, -5}, {0, 0, 0, 1}}};
    assert_mat4_near(view, expected, 1e-6);
    const velo_mat3 turn = velo_mat4_linear_part(view);
    assert_mat3_near(velo_mat3_mul(velo_mat3_transpose(turn), turn), velo_mat3_identity(), 1e-6);
}

static void check_axes(velo_vec3 target, velo_vec3 up, velo_vec3 forward, velo_vec3 top)
{
    const velo_mat4 view = velo_mat4_look_at(velo_v3(0, 0, 0), target, up);
    assert_vec3_near(velo_mat4_point(view, forward), velo_v3(0, 0, -1), 1e-6);
    assert_vec3_near(velo_mat4_point(view, top), velo_v3(0, 1, 0), 1e-6);
    assert_near(velo_mat3_determinant(velo_mat4_linear_part(view)), 1, 1e-6);
}

TEST(looking_along_up_has_a_defined_top)
{
    const velo_vec3 y = {0, 1, 0}, z = {0, 0, 1}, minus_y = {0, -1, 0}, minus_z = {0, 0, -1};
    check_axes(minus_y, y, minus_y, minus_z);
    check_axes(y, y, y, minus_z);
    check_axes(minus_z, z, minus_z, y);
    check_axes(z, z, z, y);
    check_axes(velo_v3(0, 0, 0), y, minus_z, y);
}

TEST(frustum_is_that_of_opengl)
{
    const velo_mat4 expected = {
        {{1, 0, 0.5F, 0}, {0, 0.5F, -0.25F, 0}, {0, 0, -1.5F, -5}, {0, 0, -1, 0}}};
    assert_mat4_near(velo_mat4_frustum(-1, 3, -5, 3, 2, 10), expected, 1e-6);
}

TEST(perspective_is_that_of_glu)
{
    const velo_mat4 expected = {
        {{0.8660254F, 0, 0, 0}, {0, 1.7320508F, 0, 0}, {0, 0, -1.5F, -5}, {0, 0, -1, 0}}};
    assert_mat4_near(velo_mat4_perspective(velo_radians(60), 2, 2, 10), expected, 1e-6);
}

TEST(ortho_is_that_of_opengl)
{
    const velo_mat4 expected = {
        {{0.5F, 0, 0, -0.5F}, {0, 0.25F, 0, 0.25F}, {0, 0, -0.25F, -1.5F}, {0, 0, 0, 1}}};
    assert_mat4_near(velo_mat4_ortho(-1, 3, -5, 3, 2, 10), expected, 1e-6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walker_sees_the_origin_where_the_textbook_says),
        cmocka_unit_test(look_at_has_the_rows_of_glu),
        cmocka_unit_test(looking_along_up_has_a_defined_top),
        cmocka_unit_test(frustum_is_that_of_opengl),
        cmocka_unit_test(perspective_is_that_of_glu),
        cmocka_unit_test(ortho_is_that_of_opengl),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
