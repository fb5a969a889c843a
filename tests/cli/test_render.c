/* What the options of velo render do to the picture. */
#include "cli/run.h"

#include <string.h>

static const uint32_t red = 0xff0000ff, blue = 0x0000ffff;

#define render_square(folder, ...)                 \
    (folder_write(folder, "a.velo", SQUARE_SCENE), \
     run_velo(folder, "render", "a.velo", "-o", "a.png", __VA_ARGS__))

/* The picture must be of that size, with so many red pixels in its middle row. */
static void assert_red_across(temp_folder *folder, int width, int height, int expected)
{
    velo_image *image = open_picture(folder_path(folder, "a.png"));
    const velo_pixels pixels = velo_image_pixels(image);
    int count = 0;
    for (int x = 0; x < pixels.width; x++)
        count += rgba_at(pixels, x, pixels.height / 2) == red;
    velo_image_free(image);
    assert_int_equal(pixels.width, width);
    assert_int_equal(pixels.height, height);
    assert_int_equal(count, expected);
}

static void draws_the_scene_and_says_nothing(void **state)
{
    const outcome result = assert_done(render_square(*state, "--engine=reference", "--threads=3"));
    assert_string_equal(result.out, "");
    assert_red_across(*state, 8, 8, 4);
    assert_int_equal(rgba_in_file(*state, "a.png", 1, 1), blue);
}

static void the_last_size_wins(void **state)
{
    assert_done(render_square(*state, "--size", "40x20"));
    assert_red_across(*state, 40, 20, 20);
    assert_done(render_square(*state, "--size=40x20", "--set", "image size=12x6"));
    assert_red_across(*state, 12, 6, 6);
    assert_done(render_square(*state, "--set=image size=12x6", "--size=16X4"));
    assert_red_across(*state, 16, 4, 8);
}

static void set_adds_statements_in_order(void **state)
{
    assert_done(render_square(*state, "--set", "material green color=#00ff00 shading=unlit",
                              "--set", "box size=1,1,0.1 at=-1.5,1.5,0 material=green"));
    assert_int_equal(rgba_in_file(*state, "a.png", 0, 0), 0x00ff00ff);
    assert_red_across(*state, 8, 8, 4);
}

/* From the eye, the square spans 90 degrees. */
static void projection_and_fov_change_the_screen(void **state)
{
    assert_done(render_square(*state, "--size=72x9", "--projection", "cylindrical", "--fov=360"));
    assert_red_across(*state, 72, 9, 72 / 4);
    /* tan(143.13 degrees / 2) = 3 */
    assert_done(render_square(*state, "--size=72x9", "--fov", "143.13", "--projection=Planar"));
    assert_red_across(*state, 72, 9, 72 / 3);
}

/* At 2x2, the square covers a quarter of each pixel. */
static void samples_and_transparent_give_soft_clear_edges(void **state)
{
    assert_done(render_square(*state, "--transparent"));
    assert_int_equal(rgba_in_file(*state, "a.png", 0, 0) & 0xff, 0);
    assert_done(render_square(*state, "--transparent", "--size", "2x2", "--samples", "16"));
    assert_int_equal(rgba_in_file(*state, "a.png", 0, 0), 0xff000040);
}

/* The backdrop is behind the camera, and neither casts a shadow nor shows one. */
static void a_far_backdrop_leaves_shadows_as_sharp(void **state)
{
    folder_write(*state, "a.velo",
                 "image size=64x48\ncamera eye=0,4,4\nrender shadow-size=64\n"
                 "light sun direction=1,-2,0 shadow=yes\nplane size=6,6\nsphere at=0,1,0\n"
                 "material haze shading=unlit opacity=0.5\n");
    assert_done(run_velo(*state, "render", "a.velo"));
    assert_done(run_velo(*state, "render", "a.velo", "-o", "b.png", "--set",
                         "plane size=90,90 rotate=90,0,0 at=0,0,50 material=haze"));
    assert_done(run_velo(*state, "diff", "a.png", "b.png"));
}

static void an_error_starts_with_its_place_if_it_has_one(void **state)
{
    folder_write(*state, "bad.velo", "box\ncamera fvo=60\n");
    const outcome placed = assert_exit(run_velo(*state, "render", "bad.velo"), 1, "fvo");
    assert_int_equal(strncmp(placed.err, "bad.velo:2: ", 12), 0);
    const outcome other = assert_exit(run_velo(*state, "render", "absent.velo"), 1, "absent.velo");
    assert_int_equal(strncmp(other.err, "velo: ", 6), 0);
    assert_exit(render_square(*state, "--set", "camera fvo=60"), 1, "fvo");
    assert_exit(render_square(*state, "--projection=planar", "--fov=200"), 1, "cylindrical");
    assert_int_equal(folder_count(*state), 2);
}

static void an_empty_picture_is_written_with_a_warning(void **state)
{
    assert_exit(render_square(*state, "--set", "camera target=0,0,2"), 0, "warning: ");
    assert_red_across(*state, 8, 8, 0);
}

static void a_files_camera_and_lights_are_asked_of_the_model(void **state)
{
    folder_write(*state, "a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    assert_exit(run_velo(*state, "render", "--file-camera", "a.obj"), 1, "a.obj has no camera");
    assert_exit(run_velo(*state, "render", "a.obj", "--file-camera=Door"), 1, "has no camera");
    assert_exit(run_velo(*state, "render", "a.obj", "--file-lights"), 0, "has no lights");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(draws_the_scene_and_says_nothing),
        folder_test(the_last_size_wins),
        folder_test(set_adds_statements_in_order),
        folder_test(projection_and_fov_change_the_screen),
        folder_test(samples_and_transparent_give_soft_clear_edges),
        folder_test(a_far_backdrop_leaves_shadows_as_sharp),
        folder_test(a_files_camera_and_lights_are_asked_of_the_model),
        folder_test(an_error_starts_with_its_place_if_it_has_one),
        folder_test(an_empty_picture_is_written_with_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
