#include "support/check.h"
#include "support/random.h"

TEST(products_match_worked_numbers)
{
    const velo_vec3 a = {1, 2, 3}, b = {4, -5, 6};
    assert_near(velo_vec3_dot(a, b), 12, 0);
    assert_vec3_near(velo_vec3_cross(a, b), velo_v3(27, 6, -13), 0);
    assert_vec3_near(velo_vec3_mix(a, b, 0.25F), velo_v3(1.75F, 0.25F, 3.75F), 0);
    assert_near(velo_vec4_dot(velo_v4(1, 2, 3, 4), velo_v4(5, 6, 7, 8)), 70, 0);
}

TEST(lengths_neither_overflow_nor_vanish)
{
    assert_near(velo_vec3_length(velo_v3(2, 3, 6)), 7, 0);
    assert_vec3_near(velo_vec3_unit(velo_v3(3e30F, 0, 4e30F)), velo_v3(0.6F, 0, 0.8F), 1e-6);
    assert_vec3_near(velo_vec3_unit(velo_v3(3e-30F, 0, 4e-30F)), velo_v3(0.6F, 0, 0.8F), 1e-6);
    assert_vec3_near(velo_vec3_unit(velo_v3(0, 0, 0)), velo_v3(0, 0, 0), 0);
}

TEST(degrees_and_radians_convert)
{
    assert_near(velo_radians(180), 3.14159265, 1e-6);
    assert_near(velo_degrees(1), 57.2957795, 1e-5);
}

TEST(headings_match_worked_numbers)
{
    const velo_heading heading = {velo_radians(60), velo_radians(30)};
    assert_vec3_near(velo_heading_to_direction(heading), velo_v3(0.75F, 0.4330127F, 0.5F), 1e-6);

    /* tan phi = y/x alone would put this one in the first quadrant. */
    const velo_heading behind = velo_heading_from_direction(velo_v3(-3, -3, 0));
    assert_near(velo_degrees(behind.theta), 90, 1e-4);
    assert_near(velo_degrees(behind.phi), -135, 1e-4);
}

TEST(headings_hold_at_the_poles)
{
    const velo_heading down = velo_heading_from_direction(velo_v3(-0.0F, 0, -2));
    assert_near(down.theta, VELO_PI, 1e-6);
    assert_near(down.phi, 0, 0);
    /* The arc cosine of z would be 0 here. */
    assert_near(velo_heading_from_direction(velo_v3(1e-5F, 0, 1)).theta, 1e-5, 1e-10);
}

TEST(a_heading_leads_back_to_its_direction)
{
    rng random = {1};
    for (int i = 0; i < 200; i++) {
        const velo_vec3 direction = random_direction(&random);
        const velo_heading heading = velo_heading_from_direction(velo_vec3_scale(direction, 7));
        assert_vec3_near(velo_heading_to_direction(heading), direction, 1e-6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(products_match_worked_numbers),
        cmocka_unit_test(lengths_neither_overflow_nor_vanish),
        cmocka_unit_test(degrees_and_radians_convert),
        cmocka_unit_test(headings_match_worked_numbers),
        cmocka_unit_test(headings_hold_at_the_poles),
        cmocka_unit_test(a_heading_leads_back_to_its_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
