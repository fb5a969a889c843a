#include "support/picture.h"

TEST(srgb_matches_worked_numbers)
{
    assert_near(velo_srgb_to_linear(0), 0, 0);
    assert_near(velo_srgb_to_linear(0.02F), 0.00154799, 1e-8);
    assert_near(velo_srgb_to_linear(0.5F), 0.21404114, 1e-6);
    assert_near(velo_srgb_to_linear(1), 1, 1e-6);
    assert_near(velo_linear_to_srgb(0.002F), 0.02584, 1e-7);
    assert_near(velo_linear_to_srgb(0.5F), 0.73535698, 1e-6);
}

TEST(every_byte_survives_the_way_through_linear_light)
{
    for (int byte = 0; byte < 256; byte++) {
        const float linear = velo_srgb_to_linear(byte / 255.0F);
        assert_near(linear, decode_srgb(byte / 255.0), 1e-6);
        assert_near(255 * velo_linear_to_srgb(linear), byte, 1e-3);
    }
}

TEST(colours_are_given_in_srgb)
{
    assert_color_near(velo_color_hex(0xff8000), (velo_color){1, 0.2158605F, 0, 1}, 1e-6);
    assert_color_near(velo_color_srgb(0, 0.5F, 1), (velo_color){0, 0.2140411F, 1, 1}, 1e-6);
}

TEST(blending_lays_one_premultiplied_colour_over_another)
{
    const velo_color over = {0.25F, 0, 0.125F, 0.25F}, under = {0, 0.4F, 0.2F, 0.5F};
    assert_color_near(velo_blend(over, under), (velo_color){0.25F, 0.3F, 0.275F, 0.625F}, 1e-6);
    assert_color_near(velo_blend((velo_color){0}, under), under, 0);
    assert_color_near(velo_blend((velo_color){1, 0, 0, 1}, under), (velo_color){1, 0, 0, 1}, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(srgb_matches_worked_numbers),
        cmocka_unit_test(every_byte_survives_the_way_through_linear_light),
        cmocka_unit_test(colours_are_given_in_srgb),
        cmocka_unit_test(blending_lays_one_premultiplied_colour_over_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
