/* Flat drawing and text. The ink that a shape lays down must equal its area. */
#include "support/picture.h"
#include "support/props.h"

#include <limits.h>

static double ink_in(const picture *image)
{
    double sum = 0;
    for (int i = 0; i < image->width * image->height; i++)
        sum += image->rgba[4 * i + 3] / 255.0;
    return sum;
}

TEST(a_box_fills_its_pixels_and_loses_only_its_corners)
{
    picture image = blank_picture(40, 30);
    velo_overlay_box(picture_pixels(&image), (velo_rect){-5, 3, 10, 7}, 0, RED);
    assert_int_equal(count_pixels(&image, RED_PIXEL), 40);
    assert_near(ink_in(&image), 40, 0);

    image = blank_picture(40, 30);
    velo_overlay_box(picture_pixels(&image), (velo_rect){2, 2, 38, 28}, 10, RED);
    assert_near(ink_in(&image), 36 * 26 - (4 - VELO_PI) * 100, 1);
}

TEST(a_line_has_the_area_of_a_strip_and_a_disc_at_any_slope)
{
    for (int i = 0; i < 24; i++) {
        const float angle = velo_radians(15.0F * i), width = 3 + i % 4, length = 9.0F * (i % 5);
        picture image = blank_picture(100, 100);
        velo_overlay_line(picture_pixels(&image), velo_v2(50.3F, 50),
                          velo_v2(50.3F + length * cosf(angle), 50 + length * sinf(angle)), width,
                          RED);
        const double area = length * width + VELO_PI * width * width / 4;
        assert_near(ink_in(&image), area, 0.5 + 0.03 * area);
    }
}

TEST(ink_blends_in_srgb_and_keeps_alpha_straight)
{
    picture image = blank_picture(2, 1);
    velo_overlay_box(picture_pixels(&image), (velo_rect){0, 0, 1, 1}, 0, BLUE);
    velo_overlay_box(picture_pixels(&image), (velo_rect){0, 0, 2, 1}, 0,
                     (velo_color){1, 0, 0, 0.2F});
    assert_pixel(&image, 0, 0, 0x3300ccff);
    assert_pixel(&image, 1, 0, 0xff000033);
}

TEST(a_picture_is_magnified_in_whole_blocks)
{
    picture small = blank_picture(3, 1), image = blank_picture(20, 8);
    velo_overlay_box(velo_pixels_crop(picture_pixels(&small), (velo_rect){1, -9, 2, 9}),
                     (velo_rect){0, 0, 9, 9}, 0, GREEN);
    velo_overlay_picture(picture_pixels(&image), (velo_rect){-2, 1, 13, 6}, picture_pixels(&small));
    assert_int_equal(count_pixels(&image, GREEN_PIXEL), 25);
    assert_pixel(&image, 3, 1, GREEN_PIXEL);
    assert_pixel(&image, 7, 5, GREEN_PIXEL);
}

static velo_rect inked_part(const picture *image)
{
    velo_rect part = {INT_MAX, INT_MAX, 0, 0};
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            if (pixel_at(image, x, y) != 0)
                part = (velo_rect){x < part.left ? x : part.left, y < part.top ? y : part.top,
                                   x >= part.right ? x + 1 : part.right, y + 1};
    return part;
}

TEST(text_stays_within_its_measure_and_fills_most_of_it)
{
    const char *text = "Hgy 90°\nZ×\xff";
    for (velo_font_style style = 0; style <= VELO_FONT_BUILTIN; style++) {
        velo_font *font = velo_font_create(style, 24, NULL);
        const velo_vec2 size = velo_font_measure(font, text);
        assert_near(size.y, 48, 0);
        picture image = blank_picture(128, 64);
        velo_overlay_text(picture_pixels(&image), font, velo_v2(10, 8), text, RED);
        const velo_rect part = inked_part(&image);
        assert_in_range(part.left, 9, 14);
        assert_in_range(part.top, 8, 16);
        assert_near(part.right, 10 + size.x - 2, 3);
        assert_in_range(part.bottom, 48, 56);
        velo_font_free(font);
    }
}

TEST(nonsense_draws_nothing)
{
    picture image = blank_picture(8, 8);
    const velo_pixels pixels = picture_pixels(&image);
    velo_font *font = velo_font_create(VELO_FONT_REGULAR, 20, NULL);
    velo_overlay_line(pixels, velo_v2(NAN, 0), velo_v2(4, 4), 2, RED);
    velo_overlay_line(pixels, velo_v2(1e30F, -1e30F), velo_v2(1e30F, 1e30F), 2, RED);
    velo_overlay_box(pixels, (velo_rect){INT_MAX, INT_MAX, INT_MIN, INT_MIN}, NAN, RED);
    velo_overlay_picture(pixels, (velo_rect){0, 0, 8, 8},
                         velo_pixels_crop(pixels, (velo_rect){9, 9, 12, 12}));
    velo_overlay_text(pixels, font, velo_v2(NAN, 1e30F), "x", RED);
    velo_overlay_text(pixels, NULL, velo_v2(0, 0), "x", RED);
    velo_overlay_text((velo_pixels){0}, font, velo_v2(0, 0), "\xf0\x9f", RED);
    assert_near(ink_in(&image), 0, 0);
    velo_font_free(font);

    velo_error error = {0};
    assert_null(velo_font_create(VELO_FONT_BOLD, 0, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "size");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_fills_its_pixels_and_loses_only_its_corners),
        cmocka_unit_test(a_line_has_the_area_of_a_strip_and_a_disc_at_any_slope),
        cmocka_unit_test(ink_blends_in_srgb_and_keeps_alpha_straight),
        cmocka_unit_test(a_picture_is_magnified_in_whole_blocks),
        cmocka_unit_test(text_stays_within_its_measure_and_fills_most_of_it),
        cmocka_unit_test(nonsense_draws_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
