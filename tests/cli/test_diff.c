/* velo diff, on pictures whose differences are worked out by hand. */
#include "cli/run.h"

/* One row of four pixels, from 0xrrggbbaa. A width of 2 makes it two rows. */
static void write_picture(temp_folder *folder, const char *name, int width, const uint32_t rgba[4])
{
    uint8_t bytes[16];
    for (int i = 0; i < 16; i++)
        bytes[i] = rgba[i / 4] >> (24 - 8 * (i % 4)) & 0xff;
    velo_error error = {0};
    const velo_pixels pixels = {bytes, width, 4 / width, 4 * (size_t)width};
    velo_pixels_save_png(pixels, folder_path(folder, name), &error);
    assert_ok(&error);
}

/* They differ by 3 in one channel of one pixel, and by 10 and 1 in two channels of another. */
static void write_pair(temp_folder *folder)
{
    write_picture(folder, "a.png", 2, (uint32_t[]){0x5a5a5aff, 0x000000ff, 0x203040ff, 0xffffffff});
    write_picture(folder, "b.png", 2, (uint32_t[]){0x5a5a5aff, 0x000300ff, 0x2a303fff, 0xffffffff});
}

static void equal_pictures_agree(void **state)
{
    write_pair(*state);
    assert_contains(assert_done(run_velo(*state, "diff", "a.png", "a.png")).out, "the same");
}

/* 10 log10(255^2 / ((9 + 100 + 1) / 12)) = 38.51 */
static void measures_the_difference(void **state)
{
    write_pair(*state);
    assert_string_equal(assert_exit(run_velo(*state, "diff", "a.png", "b.png"), 1, NULL).out,
                        "2 of 4 pixels (50%) differ\n"
                        "largest difference: 10 of 255, at pixel 0,1\n"
                        "PSNR: 38.51 dB\n");
}

static void tolerates_up_to_the_tolerance_and_marks_the_rest(void **state)
{
    write_pair(*state);
    assert_done(run_velo(*state, "diff", "a.png", "b.png", "--tolerance=10"));
    const outcome result = run_velo(*state, "diff", "a.png", "b.png", "--tolerance=9", "-od.png");
    assert_contains(assert_exit(result, 1, NULL).out, "1 of 4 pixels (25%) differ by more than 9");
    assert_int_equal(rgba_in_file(*state, "d.png", 0, 0), 0x1e1e1eff);
    assert_int_equal(rgba_in_file(*state, "d.png", 1, 0), 0x000000ff);
    assert_int_equal(rgba_in_file(*state, "d.png", 0, 1), 0xff0000ff);
}

/* 10 log10(255^2 / (4^2 / 16)) = 48.13 */
static void alpha_counts_but_the_colour_of_clear_pixels_does_not(void **state)
{
    write_picture(*state, "a.png", 4, (uint32_t[]){0xffffff00, 0x10101080, 0, 0});
    write_picture(*state, "b.png", 4, (uint32_t[]){0x00000000, 0x10101084, 0, 0});
    const outcome result = assert_exit(run_velo(*state, "diff", "a.png", "b.png"), 1, NULL);
    assert_contains(result.out, "1 of 4 pixels");
    assert_contains(result.out, "PSNR: 48.13 dB");
}

static void fails_on_other_sizes_and_bad_files(void **state)
{
    write_pair(*state);
    write_picture(*state, "row.png", 4, (uint32_t[]){0, 0, 0, 0});
    folder_write(*state, "text.png", "not a picture");
    assert_contains(assert_exit(run_velo(*state, "diff", "a.png", "row.png"), 1, NULL).out,
                    "2x2 and 4x1");
    assert_exit(run_velo(*state, "diff", "a.png", "text.png"), 1, "text.png");
    assert_exit(run_velo(*state, "diff", "absent.png", "a.png"), 1, "absent.png");
    assert_exit(run_velo(*state, "diff", "a.png", "b.png", "-o", "a.png"), 1, "destroy");
    assert_exit(run_velo(*state, "diff", "a.png", "b.png", "-o", "b.png"), 1, "destroy");
    assert_int_equal(rgba_in_file(*state, "b.png", 1, 0), 0x000300ff);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(equal_pictures_agree),
        folder_test(measures_the_difference),
        folder_test(tolerates_up_to_the_tolerance_and_marks_the_rest),
        folder_test(alpha_counts_but_the_colour_of_clear_pixels_does_not),
        folder_test(fails_on_other_sizes_and_bad_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
