/* A game in its window, played by the keys. */
#include "window/desktop.h"

static const char walk[] = BUILD_ROOT "/examples/games/walk";

/* Parts of a 640x360 window. The cylinder has 162 pixels to a radian, which puts its mark for 90
 * degrees at x = 65.5. */
static const velo_rect ground = {0, 187, 640, 320}, map = {550, 0, 640, 130},
                       side_mark = {63, 339, 68, 343};

/* The box round the pixels whose red outweighs their blue by far, which stone's never does. */
static velo_rect box_of_warm_pixels(desktop *d, velo_rect part)
{
    const velo_pixels pixels = velo_pixels_crop(look(d), part);
    for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++) {
            uint8_t *p = pixels.rgba + y * pixels.stride + 4 * (size_t)x;
            p[0] = p[0] > p[2] + 110 ? 255 : 0;
            p[1] = p[2] = 0;
        }
    return box_of_color(pixels, 0xff0000);
}

/* The one at the origin. */
static velo_rect red_tetrahedron(desktop *d)
{
    return box_of_warm_pixels(d, ground);
}

static bool shows_map(desktop *d)
{
    return count_color(velo_pixels_crop(look(d), map), 0x3c4250) > 0;
}

static void walk_answers_to_its_keys(void **state)
{
    desktop *d = *state;
    open_window(d, (invocation){.words = {walk, "--seed", "1", "--size", "640x360"}}, "walk");
    /* The origin is at (0, -0.09) after the divide. */
    wait_until(red_tetrahedron(d).left == 320);
    const velo_rect start = red_tetrahedron(d);
    assert_near(ground.top + start.bottom, 180 * 1.09, 1.5);

    /* A tap counts for at least a frame. As the tetrahedron comes nearer, it sinks. */
    wait_until(
        (xdotool(d, "key", "--repeat", "5", "Up"), red_tetrahedron(d).bottom > start.bottom + 1));
    assert_int_equal(red_tetrahedron(d).left, 320);
    wait_until((xdotool(d, "key", "Left"), red_tetrahedron(d).left > 330));

    assert_true(shows_map(d));
    xdotool(d, "key", "m");
    wait_until(!shows_map(d));
    xdotool(d, "key", "n");
    wait_until(red_tetrahedron(d).left == 320 && red_tetrahedron(d).bottom == start.bottom);

    assert_int_equal(box_of_warm_pixels(d, side_mark).right, 0);
    xdotool(d, "key", "c");
    wait_until(box_of_warm_pixels(d, side_mark).right > 0);

    xdotool(d, "key", "Escape");
    assert_int_equal(wait_for_exit(d), 0);
    assert_string_equal(folder_read(d->folder, "output", NULL), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {desktop_test(walk_answers_to_its_keys)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
