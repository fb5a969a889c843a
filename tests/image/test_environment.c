/* Making environments, and looking them up. */
#include "support/folder.h"
#include "support/picture.h"
#include "support/props.h"
#include "support/random.h"

#include <string.h>

static void put_pixel(picture *image, int x, int y, uint32_t rgba)
{
    for (int i = 0; i < 4; i++)
        image->rgba[(y * image->width + x) * 4 + i] = (uint8_t)(rgba >> (24 - 8 * i));
}

/* The light that a direction is painted with, so that a lookup tells where it looked. */
static velo_color color_for(velo_vec3 direction)
{
    const velo_vec3 d = velo_vec3_unit(direction);
    return (velo_color){(d.x + 1) / 2, (d.y + 1) / 2, (d.z + 1) / 2, 1};
}

static uint32_t pixel_for(velo_vec3 direction)
{
    const velo_color color = color_for(direction);
    return pixel_of_light(color.r, color.g, color.b);
}

static void check_directions(velo_environment *environment, double tolerance)
{
    assert_non_null(environment);
    rng random = {1};
    for (int i = 0; i < 3000; i++) {
        /* The first are the middles of the faces and edges, and the corners. */
        const int x = i % 3 - 1, y = i / 3 % 3 - 1, z = i / 9 - 1;
        const velo_vec3 d = i < 27 && i != 13 ? velo_v3(x, y, z) : random_vec3(&random, -9, 9);
        /* A panorama's first row is half a pixel from the pole, and stands in for it. */
        const bool at_pole = fabsf(velo_vec3_unit(d).y) > 0.999F;
        assert_color_near(velo_sample_environment(environment, d), color_for(d),
                          at_pole ? 2 * tolerance : tolerance);
    }
    velo_environment_release(environment);
}

TEST(a_panorama_has_the_front_in_its_middle_and_the_right_after_it)
{
    picture image = blank_picture(128, 64);
    for (int y = 0; y < 64; y++) {
        for (int x = 0; x < 128; x++) {
            const double bearing = (x - 63.5) * VELO_PI / 64, elevation = (31.5 - y) * VELO_PI / 64;
            put_pixel(&image, x, y,
                      pixel_for(velo_v3(cos(elevation) * sin(bearing), sin(elevation),
                                        -cos(elevation) * cos(bearing))));
        }
    }
    const char *path = folder_path(*state, "a.png");
    assert_true(velo_pixels_save_png(picture_pixels(&image), path, NULL));
    check_directions(velo_environment_load(path, NULL), 0.008);
}

/* The point of the cube at (a, b) in a cell, where a runs right and b down, from -1 to 1. */
static velo_vec3 point_in_cell(char cell, float a, float b)
{
    const velo_vec3 points[] = {{1, -b, a},  {-1, -b, -a}, {a, 1, -b}, {a, -1, b},
                                {a, -b, -1}, {-a, -b, 1},  {a, b, 1},  {1, 1, 1}};
    static const char cells[] = "RLTDFBb."; /* D is the bottom, and b the back, upside down */
    return points[strchr(cells, cell) - cells];
}

TEST(crosses_and_strips_fold_into_the_same_cube)
{
    enum { SIDE = 20 };
    static const struct {
        int columns, rows;
        const char *cells;
    } layouts[] = {
        {4, 3, ".T..LFRB.D.."}, {3, 4, ".T.LFR.D..b."}, {6, 1, "RLTDFB"}, {1, 6, "RLTDFB"}};
    for (size_t i = 0; i < VELO_COUNT(layouts); i++) {
        picture image = blank_picture(SIDE * layouts[i].columns, SIDE * layouts[i].rows);
        for (int k = 0; k < image.width * image.height; k++) {
            const int x = k % image.width, y = k / image.width;
            const char cell = layouts[i].cells[y / SIDE * layouts[i].columns + x / SIDE];
            const float a = (2 * (x % SIDE) + 1.0F) / SIDE - 1,
                        b = (2 * (y % SIDE) + 1.0F) / SIDE - 1;
            put_pixel(&image, x, y, pixel_for(point_in_cell(cell, a, b)));
        }
        const char *path = folder_path(*state, "a.png");
        assert_true(velo_pixels_save_png(picture_pixels(&image), path, NULL));
        check_directions(velo_environment_load(path, NULL), 0.012);
    }
}

TEST(faces_mix_equally_on_an_edge_and_at_a_corner)
{
    velo_environment *cube = make_cube(
        1, (uint32_t[]){RED_PIXEL, BLACK_PIXEL, GREEN_PIXEL, 0xffffff00, BLUE_PIXEL, WHITE_PIXEL});
    const float third = 1 / 3.0F;
    assert_color_near(velo_sample_environment(cube, velo_v3(5, 0, 0)), RED, 1e-4);
    assert_color_near(velo_sample_environment(cube, velo_v3(0, -1, 0)), BLACK, 1e-4);
    assert_color_near(velo_sample_environment(cube, velo_v3(2, 1, 0)),
                      (velo_color){0.75F, 0.25F, 0, 1}, 1e-4);
    assert_color_near(velo_sample_environment(cube, velo_v3(1, 0, -1)),
                      (velo_color){0.5F, 0, 0.5F, 1}, 1e-4);
    assert_color_near(velo_sample_environment(cube, velo_v3(1, 1, -1)),
                      (velo_color){third, third, third, 1}, 1e-4);
    velo_environment_release(cube);
}

TEST(no_edge_of_a_cube_of_noise_has_a_seam)
{
    enum { SIDE = 5 };
    rng random = {2};
    uint32_t texels[6 * SIDE * SIDE];
    for (size_t i = 0; i < VELO_COUNT(texels); i++)
        texels[i] = (uint32_t)random_bits(&random) | 255;
    velo_environment *cube = make_cube(SIDE, texels);
    for (int i = 0; i < 1200; i++) {
        const int along = i % 3, first = (along + 1) % 3, second = (along + 2) % 3;
        float a[3], b[3];
        a[along] = b[along] = random_between(&random, -1, 1);
        a[first] = b[first] = i / 3 % 2 ? 1 : -1;
        a[second] = b[second] = i / 6 % 2 ? 1 : -1;
        a[first] *= 1.00001F;
        b[second] *= 1.00001F;
        assert_color_near(velo_sample_environment(cube, velo_v3(a[0], a[1], a[2])),
                          velo_sample_environment(cube, velo_v3(b[0], b[1], b[2])), 2e-4);
    }
    velo_environment_release(cube);
}

TEST(a_direction_that_is_none_still_gives_a_colour)
{
    picture white = blank_picture(1, 1);
    put_pixel(&white, 0, 0, WHITE_PIXEL);
    velo_environment *cube = velo_environment_from_panorama(picture_pixels(&white), NULL);
    const velo_vec3 directions[] = {{0, 0, 0}, {NAN, 1, 0}, {INFINITY, -INFINITY, NAN}};
    for (size_t i = 0; i < VELO_COUNT(directions); i++)
        assert_color_near(velo_sample_environment(cube, directions[i]), WHITE, 1e-4);
    velo_environment_release(cube);
}

TEST(wrong_shapes_are_refused)
{
    velo_error error = {0};
    picture image = blank_picture(5, 5);
    velo_pixels faces[6];
    for (int i = 0; i < 6; i++)
        faces[i] = picture_pixels(&image);
    faces[VELO_CUBE_BOTTOM].height = 4;
    assert_null(velo_environment_from_faces(faces, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "bottom face is 5x4");

    /* The size is refused before any pixel is read. */
    for (int i = 0; i < 6; i++)
        faces[i] = (velo_pixels){image.rgba, 4097, 4097, (size_t)4 * 4097};
    assert_null(velo_environment_from_faces(faces, &error));
    assert_failed(&error, VELO_ERROR_LIMIT, "limit of 4096");

    const char *path = folder_path(*state, "square.png");
    assert_true(velo_pixels_save_png(picture_pixels(&image), path, NULL));
    assert_null(velo_environment_load(path, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "square.png': 5x5 is not the shape");
    assert_null(velo_environment_load(NULL, NULL));
    assert_null(velo_environment_from_faces(NULL, NULL));
    assert_null(velo_environment_from_panorama((velo_pixels){0}, NULL));
}

/* The header of a TGA, and no pixels, so that to decode it would give another error. */
static const char *write_header(temp_folder *folder, int width, int height)
{
    const uint8_t tga[32] = {[2] = 2, [12] = width, width >> 8, height, height >> 8, 24};
    return folder_write_bytes(folder, "a.tga", tga, sizeof tga);
}

TEST(a_sky_that_is_too_large_is_refused_by_its_header)
{
    static const int cells[][2] = {{4, 3}, {3, 4}, {6, 1}, {1, 6}};
    velo_error error = {0};
    for (size_t i = 0; i < VELO_COUNT(cells); i++) {
        assert_null(velo_environment_load(
            write_header(*state, 4097 * cells[i][0], 4097 * cells[i][1]), &error));
        assert_failed(&error, VELO_ERROR_LIMIT, "faces of 4097x4097 is past the limit of 4096");
    }
    assert_null(velo_environment_load(write_header(*state, 16000, 16000), &error));
    assert_failed(&error, VELO_ERROR_INVALID, "16000x16000 is not the shape");

    const char *faces = "sky right=a.tga left=a.tga top=a.tga bottom=a.tga front=a.tga back=a.tga";
    assert_null(velo_scene_load(folder_write(*state, "a.velo", faces), NULL, &error));
    assert_failed(&error, VELO_ERROR_LIMIT, "faces of 16000x16000 is past the limit of 4096");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_panorama_has_the_front_in_its_middle_and_the_right_after_it),
        folder_test(crosses_and_strips_fold_into_the_same_cube),
        cmocka_unit_test(faces_mix_equally_on_an_edge_and_at_a_corner),
        cmocka_unit_test(no_edge_of_a_cube_of_noise_has_a_seam),
        cmocka_unit_test(a_direction_that_is_none_still_gives_a_colour),
        folder_test(wrong_shapes_are_refused),
        folder_test(a_sky_that_is_too_large_is_refused_by_its_header),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
