#include "image/encode.h"
#include "support/folder.h"
#include "support/picture.h"
#include "support/random.h"

#include <string.h>

static picture noise(int width, int height)
{
    rng random = {1};
    picture image = blank_picture(width, height);
    for (int i = 0; i < width * height * 4; i++)
        image.rgba[i] = random_below(&random, 256);
    return image;
}

static void check_file(const char *path, velo_pixels expected)
{
    velo_error error = {0};
    velo_image *image = velo_image_load(path, &error);
    assert_ok(&error);
    const velo_pixels actual = velo_image_pixels(image);
    assert_int_equal(actual.width, expected.width);
    assert_int_equal(actual.height, expected.height);
    for (int y = 0; y < actual.height; y++)
        assert_memory_equal(actual.rgba + y * actual.stride, expected.rgba + y * expected.stride,
                            (size_t)actual.width * 4);
    velo_image_free(image);
}

TEST(a_new_image_is_clear_black)
{
    velo_image *image = velo_image_create(3, 1, NULL);
    const velo_pixels pixels = velo_image_pixels(image);
    assert_int_equal(pixels.width, 3);
    assert_int_equal(pixels.height, 1);
    assert_memory_equal(pixels.rgba, (uint8_t[12]){0}, 12);
    velo_image_free(image);
}

TEST(impossible_sizes_are_refused)
{
    velo_error error = {0};
    assert_null(velo_image_create(0, 5, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "0x5");
    assert_null(velo_image_create(5, -1, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "-1");
    assert_null(velo_image_create(VELO_MAX_IMAGE_SIDE + 1, 1, &error));
    assert_failed(&error, VELO_ERROR_LIMIT, "32769");
    assert_null(velo_image_create(VELO_MAX_IMAGE_SIDE, VELO_MAX_IMAGE_SIDE, &error));
    assert_failed(&error, VELO_ERROR_LIMIT, "32768");
}

TEST(a_png_keeps_every_byte_of_a_view_with_a_stride)
{
    picture image = noise(20, 9);
    const velo_pixels part = {&image.rgba[(2 * 20 + 3) * 4], 11, 5, 80};
    const char *path = folder_path(*state, "naïve.png");
    assert_true(velo_pixels_save_png(part, path, NULL));
    check_file(path, part);

    /* The signature, then a header for 11x5 pixels of 8-bit RGBA. */
    const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x0b\0\0\0\x05\x08\x06";
    assert_memory_equal(folder_read(*state, "naïve.png", NULL), start, sizeof start - 1);
    assert_int_equal(folder_count(*state), 1);
}

/* Noise cannot be packed, so it needs the most room. */
TEST(a_png_keeps_noise_of_any_shape_and_is_the_same_each_time)
{
    const int sizes[][2] = {{1, 1}, {1, 100}, {100, 1}, {100, 100}};
    for (size_t i = 0; i < VELO_COUNT(sizes); i++) {
        picture image = noise(sizes[i][0], sizes[i][1]);
        const velo_pixels pixels = picture_pixels(&image);
        assert_true(velo_pixels_save_png(pixels, folder_path(*state, "a.png"), NULL));
        assert_true(velo_pixels_save_png(pixels, folder_path(*state, "b.png"), NULL));
        check_file(folder_path(*state, "a.png"), pixels);
        size_t size, second_size;
        const char *first = folder_read(*state, "a.png", &size);
        const char *second = folder_read(*state, "b.png", &second_size);
        assert_int_equal(size, second_size);
        assert_memory_equal(first, second, size);
    }
}

static uint32_t big_endian(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

/* stb's reader ignores the checksums, but other programs refuse a file for them. */
TEST(a_png_is_tagged_and_has_the_checksums_that_the_standard_gives)
{
    picture image = noise(3, 3);
    assert_true(velo_pixels_save_png(picture_pixels(&image), folder_path(*state, "a.png"), NULL));
    size_t size;
    const uint8_t *bytes = (const uint8_t *)folder_read(*state, "a.png", &size), *chunk = bytes + 8;
    static const char *const starts[] = {"IHDR", "sRGB", "IDAT", "tEXtSoftware",
                                         "IEND\xae\x42\x60\x82"};
    for (size_t i = 0; i < VELO_COUNT(starts); i++) {
        const size_t length = big_endian(chunk);
        assert_true(chunk + 12 + length <= bytes + size);
        assert_memory_equal(chunk + 4, starts[i], strlen(starts[i]));
        assert_int_equal(big_endian(chunk + 8 + length), png_crc(chunk + 4, 4 + length));
        chunk += 12 + length;
    }
    assert_ptr_equal(chunk, bytes + size);
}

TEST(a_file_stored_bottom_up_loads_with_its_top_row_first)
{
    /* A TGA of 1x2 pixels: red, and above it blue. Its bytes run blue, green, red. */
    const uint8_t tga[] = {[2] = 2, [12] = 1, [14] = 2, [16] = 24, [18] = 0, 0, 255, 255, 0, 0};
    uint8_t expected[] = {0, 0, 255, 255, 255, 0, 0, 255};
    check_file(folder_write_bytes(*state, "a.tga", tga, sizeof tga),
               (velo_pixels){expected, 1, 2, 4});
}

TEST(a_file_that_cannot_be_loaded_is_named)
{
    velo_error error = {0};
    assert_null(velo_image_load(folder_path(*state, "missing.png"), &error));
    assert_failed(&error, VELO_ERROR_FILE, "missing.png");
    assert_null(velo_image_load(folder_write(*state, "words.png", "not a picture"), &error));
    assert_failed(&error, VELO_ERROR_INVALID, "words.png");

    picture image = noise(20, 20);
    assert_true(velo_pixels_save_png(picture_pixels(&image), folder_path(*state, "a.png"), NULL));
    const char *whole = folder_read(*state, "a.png", NULL);
    assert_null(velo_image_load(folder_write_bytes(*state, "cut.png", whole, 500), &error));
    assert_failed(&error, VELO_ERROR_INVALID, "cut.png");
}

TEST(bad_pixels_leave_the_old_file_alone)
{
    const char *path = folder_write(*state, "old.png", "precious");
    uint8_t bytes[16] = {0};
    const velo_pixels views[] = {
        velo_image_pixels(NULL), {NULL, 2, 2, 8}, {bytes, 0, 2, 8}, {bytes, 2, 2, 7}};
    for (size_t i = 0; i < VELO_COUNT(views); i++) {
        velo_error error = {0};
        assert_false(velo_pixels_save_png(views[i], path, &error));
        assert_int_equal(error.code, VELO_ERROR_INVALID);
    }
    assert_string_equal(folder_read(*state, "old.png", NULL), "precious");
}

static bool save_with_little_room(picture image, const char *path, velo_error *error)
{
    limit_file_size(100);
    const bool saved = velo_pixels_save_png(picture_pixels(&image), path, error);
    limit_file_size(0);
    return saved;
}

TEST(a_write_that_fails_halfway_leaves_the_old_file_alone)
{
    const char *path = folder_write(*state, "old.png", "precious");
    /* The small one fits in a buffer, and fails only when the file is closed. */
    const int sides[] = {10, 100};
    for (size_t i = 0; i < VELO_COUNT(sides); i++) {
        velo_error error = {0};
        assert_false(save_with_little_room(noise(sides[i], sides[i]), path, &error));
        assert_failed(&error, VELO_ERROR_FILE, "old.png");
        assert_string_equal(folder_read(*state, "old.png", NULL), "precious");
        assert_int_equal(folder_count(*state), 1);
    }
}

TEST(a_path_that_cannot_be_written_is_named)
{
    picture image = noise(2, 2);
    velo_error error = {0};
    assert_false(
        velo_pixels_save_png(picture_pixels(&image), folder_path(*state, "no/a.png"), &error));
    assert_failed(&error, VELO_ERROR_FILE, "no/a.png");
    assert_false(velo_pixels_save_png(picture_pixels(&image), folder_path(*state, ""), &error));
    assert_failed(&error, VELO_ERROR_FILE, folder_path(*state, ""));
    assert_int_equal(folder_count(*state), 0);
}

TEST(a_file_that_is_there_is_replaced)
{
    const char *path = folder_write(*state, "a.png", "old");
    picture image = noise(4, 4);
    assert_true(velo_pixels_save_png(picture_pixels(&image), path, NULL));
    check_file(path, picture_pixels(&image));
    assert_int_equal(folder_count(*state), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_image_is_clear_black),
        cmocka_unit_test(impossible_sizes_are_refused),
        folder_test(a_png_keeps_every_byte_of_a_view_with_a_stride),
        folder_test(a_png_keeps_noise_of_any_shape_and_is_the_same_each_time),
        folder_test(a_png_is_tagged_and_has_the_checksums_that_the_standard_gives),
        folder_test(a_file_stored_bottom_up_loads_with_its_top_row_first),
        folder_test(a_file_that_cannot_be_loaded_is_named),
        folder_test(bad_pixels_leave_the_old_file_alone),
        folder_test(a_write_that_fails_halfway_leaves_the_old_file_alone),
        folder_test(a_path_that_cannot_be_written_is_named),
        folder_test(a_file_that_is_there_is_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
