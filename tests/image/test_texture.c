#include "support/folder.h"
#include "support/picture.h"
#include "support/props.h"

#define REPEAT VELO_WRAP_REPEAT
#define CLAMP VELO_WRAP_CLAMP
#define CLOSE 1e-4

static velo_texture *four_colors(void)
{
    return make_texture(2, 2, (uint32_t[]){RED_PIXEL, GREEN_PIXEL, BLUE_PIXEL, WHITE_PIXEL});
}

static velo_color grey(float light)
{
    return (velo_color){light, light, light, 1};
}

TEST(the_origin_is_at_the_bottom_left)
{
    velo_texture *texture = four_colors();
    assert_color_near(velo_sample_nearest(texture, 0, velo_v2(0, 0), REPEAT), BLUE, CLOSE);
    assert_color_near(velo_sample_nearest(texture, 0, velo_v2(0.51F, 0.49F), REPEAT), WHITE, CLOSE);
    assert_color_near(velo_sample_nearest(texture, 0, velo_v2(0.49F, 0.51F), REPEAT), RED, CLOSE);
    velo_texture_release(texture);
}

TEST(coordinates_outside_repeat_or_clamp)
{
    velo_texture *texture = four_colors();
    const velo_vec2 outside = {-0.25F, 3.25F};
    assert_color_near(velo_sample_nearest(texture, 0, outside, REPEAT), WHITE, CLOSE);
    assert_color_near(velo_sample_nearest(texture, 0, outside, CLAMP), RED, CLOSE);
    assert_color_near(velo_sample_nearest(texture, 0, velo_v2(1, 1), CLAMP), GREEN, CLOSE);
    assert_color_near(velo_sample_bilinear(texture, 0, velo_v2(0, 0), REPEAT), grey(0.5F), CLOSE);
    assert_color_near(velo_sample_bilinear(texture, 0, velo_v2(0, 0), CLAMP), BLUE, CLOSE);
    velo_texture_release(texture);
}

TEST(bilinear_mixes_from_texel_centres)
{
    velo_texture *texture = four_colors();
    assert_color_near(velo_sample_bilinear(texture, 0, velo_v2(0.25F, 0.75F), REPEAT), RED, CLOSE);
    /* In sixteenths: 9 red, 3 green, 3 blue and 1 white. */
    assert_color_near(velo_sample_bilinear(texture, 0, velo_v2(0.375F, 0.625F), REPEAT),
                      (velo_color){0.625F, 0.25F, 0.25F, 1}, CLOSE);
    velo_texture_release(texture);
}

TEST(texels_are_linear_and_premultiplied)
{
    velo_texture *texture = make_texture(2, 1, (uint32_t[]){0x80ff0033, 0x0000ff00});
    assert_color_near(velo_sample_nearest(texture, 0, velo_v2(0, 0), CLAMP),
                      (velo_color){0.04317F, 0.2F, 0, 0.2F}, CLOSE);
    /* None of the clear texel's blue may bleed in. */
    const velo_color half = {0.02159F, 0.1F, 0, 0.1F};
    assert_color_near(velo_sample_bilinear(texture, 0, velo_v2(0.5F, 0), CLAMP), half, CLOSE);
    assert_color_near(velo_sample_nearest(texture, 1, velo_v2(0.5F, 0), CLAMP), half, CLOSE);
    velo_texture_release(texture);
}

TEST(mipmaps_of_even_sizes_average_each_square_of_four)
{
    /* The left square has one white texel, and the right one has three. */
    const uint32_t texels[] = {WHITE_PIXEL, BLACK_PIXEL, WHITE_PIXEL, WHITE_PIXEL,
                               BLACK_PIXEL, BLACK_PIXEL, BLACK_PIXEL, WHITE_PIXEL};
    velo_texture *texture = make_texture(4, 2, texels);
    assert_color_near(velo_sample_nearest(texture, 1, velo_v2(0.2F, 0), CLAMP), grey(0.25F), CLOSE);
    assert_color_near(velo_sample_nearest(texture, 1, velo_v2(0.8F, 0), CLAMP), grey(0.75F), CLOSE);
    velo_texture_release(texture);
}

TEST(mipmaps_of_odd_sizes_average_by_area)
{
    /* Five texels become two, which share the middle one, and then one. */
    const uint32_t texels[] = {WHITE_PIXEL, WHITE_PIXEL, WHITE_PIXEL, BLACK_PIXEL, BLACK_PIXEL};
    velo_texture *texture = make_texture(5, 1, texels);
    assert_color_near(velo_sample_nearest(texture, 1, velo_v2(0.45F, 0), CLAMP), WHITE, CLOSE);
    assert_color_near(velo_sample_nearest(texture, 1, velo_v2(0.55F, 0), CLAMP), grey(0.2F), CLOSE);
    assert_color_near(velo_sample_nearest(texture, 2, velo_v2(0.9F, 0), CLAMP), grey(0.6F), CLOSE);
    velo_texture_release(texture);
}

TEST(trilinear_mixes_two_levels_and_stops_at_the_last)
{
    velo_texture *texture = four_colors();
    const velo_vec2 on_red = {0.25F, 0.75F};
    assert_color_near(velo_sample_trilinear(texture, -3, on_red, REPEAT), RED, CLOSE);
    assert_color_near(velo_sample_trilinear(texture, 0.25F, on_red, REPEAT),
                      (velo_color){0.875F, 0.125F, 0.125F, 1}, CLOSE);
    assert_color_near(velo_sample_trilinear(texture, 40, on_red, REPEAT), grey(0.5F), CLOSE);
    assert_color_near(velo_sample_nearest(texture, 40, on_red, REPEAT), grey(0.5F), CLOSE);
    assert_color_near(velo_sample_bilinear(texture, -1, on_red, REPEAT), RED, CLOSE);
    velo_texture_release(texture);
}

TEST(the_level_follows_the_longer_step_in_texels)
{
    picture image = blank_picture(64, 16);
    velo_texture *texture = velo_texture_create(picture_pixels(&image), NULL);
    const velo_vec2 one_across = {1 / 64.0F, 0}, one_up = {0, 1 / 16.0F};
    assert_near(velo_mip_level(texture, one_across, one_up), 0, 1e-5);
    assert_near(velo_mip_level(texture, one_across, velo_v2(0, -8 / 16.0F)), 3, 1e-5);
    assert_near(velo_mip_level(texture, velo_v2(3 / 64.0F, 4 / 16.0F), one_up), log2(5), 1e-5);
    velo_texture_release(texture);
}

TEST(wild_coordinates_still_give_a_texel)
{
    velo_texture *texture = make_texture(3, 1, (uint32_t[]){RED_PIXEL, RED_PIXEL, RED_PIXEL});
    const float wild[] = {NAN, INFINITY, -INFINITY, 3e38F, -1e10F, -1e-30F};
    for (size_t i = 0; i < 2 * VELO_COUNT(wild); i++) {
        const velo_vec2 uv = {wild[i / 2], wild[i / 2]};
        const velo_wrap wrap = i % 2 ? REPEAT : CLAMP;
        assert_color_near(velo_sample_nearest(texture, 0, uv, wrap), RED, CLOSE);
        assert_color_near(velo_sample_trilinear(texture, uv.x, uv, wrap), RED, CLOSE);
    }
    velo_texture_release(texture);
}

TEST(what_failed_to_load_can_still_be_sampled)
{
    const velo_vec2 uv = {0.3F, 7};
    const velo_color samples[] = {
        velo_read_texel(NULL, 3, -5, 9, REPEAT), velo_sample_nearest(NULL, 0, uv, CLAMP),
        velo_sample_bilinear(NULL, 1, uv, REPEAT), velo_sample_trilinear(NULL, 2.5F, uv, CLAMP)};
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++)
        assert_color_near(samples[i], WHITE, CLOSE);
    assert_int_equal(velo_mip_width(NULL, 0) * velo_mip_height(NULL, 4), 1);
    assert_near(velo_mip_level(NULL, uv, uv), 0, 0);
    assert_color_near(velo_sample_environment(NULL, velo_v3(0, 1, 0)), BLACK, 0);
}

TEST(a_texture_loads_from_a_file_and_respects_a_stride)
{
    uint8_t bytes[] = {255, 0, 0, 255, 9, 9, 9, 9, 0, 0, 255, 255};
    const velo_pixels red_over_blue = {bytes, 1, 2, 8};
    const char *path = folder_path(*state, "a.png");
    assert_true(velo_pixels_save_png(red_over_blue, path, NULL));
    velo_texture *textures[] = {velo_texture_load(path, NULL),
                                velo_texture_create(red_over_blue, NULL)};
    bytes[0] = 0;
    for (int i = 0; i < 2; i++) {
        assert_color_near(velo_sample_nearest(textures[i], 0, velo_v2(0, 0.9F), CLAMP), RED, CLOSE);
        assert_color_near(velo_sample_nearest(textures[i], 0, velo_v2(0, 0.1F), CLAMP), BLUE,
                          CLOSE);
        velo_texture_release(textures[i]);
    }
}

TEST(a_texture_past_the_limit_is_refused)
{
    velo_error error = {0};
    velo_image *image = velo_image_create(VELO_MAX_TEXTURE_SIDE + 1, 1, &error);
    assert_null(velo_texture_create(velo_image_pixels(image), &error));
    assert_failed(&error, VELO_ERROR_LIMIT, "16384");
    velo_image_free(image);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_origin_is_at_the_bottom_left),
        cmocka_unit_test(coordinates_outside_repeat_or_clamp),
        cmocka_unit_test(bilinear_mixes_from_texel_centres),
        cmocka_unit_test(texels_are_linear_and_premultiplied),
        cmocka_unit_test(mipmaps_of_even_sizes_average_each_square_of_four),
        cmocka_unit_test(mipmaps_of_odd_sizes_average_by_area),
        cmocka_unit_test(trilinear_mixes_two_levels_and_stops_at_the_last),
        cmocka_unit_test(the_level_follows_the_longer_step_in_texels),
        cmocka_unit_test(what_failed_to_load_can_still_be_sampled),
        cmocka_unit_test(wild_coordinates_still_give_a_texel),
        folder_test(a_texture_loads_from_a_file_and_respects_a_stride),
        cmocka_unit_test(a_texture_past_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
