/* `velo view`, used as a person would use it. What it shows must be what the library renders. */
#include "window/desktop.h"

#include <stdio.h>
#include <string.h>

enum {
    SKY = 0x123456,
    RED_PAINT = 0xff0000,
    GREEN_PAINT = 0x00ff00,
    ERROR_BANNER = 0x7d1f24,
    WON_TEXT = 0x86e29b
};

/* The sky shows all round the edge of the picture, so that the test can find it in the window. */
#define SCENE(color)                                                      \
    "image size=320x180 background=#123456\n"                             \
    "camera eye=0,0,4 fov=90\n"                                           \
    "material paint shading=unlit color=" color "\n"                      \
    "quad name=card a=-1,-1,0 b=1,-1,0 c=1,1,0 d=-1,1,0 material=paint\n" \
    "box at=2,0.5,-1 color=#e0c040\n"

static const velo_rect left_half = {0, 0, 640, 720}, right_half = {640, 0, 1280, 720},
                       sidebar = {850, 44, 1280, 516};
static const velo_rect beside_sidebar = {0, 0, 844, 720}, whole_screen = {0, 0, 1920, 1080};

static void open_lab(desktop *d, const char *scene)
{
    folder_write(d->folder, "a.velo", scene);
    open_window(d, (invocation){.words = {VELO_PROGRAM, "view", "a.velo"}}, "a.velo");
}

static int count_in(desktop *d, velo_rect part, uint32_t color)
{
    return count_color(velo_pixels_crop(look(d), part), color);
}

/* Whether the pane in a part of the screen is exactly the scene with these lines added. */
static bool shows(desktop *d, velo_rect part, const char *scene, const char *added)
{
    const velo_pixels room = velo_pixels_crop(look(d), part),
                      pane = velo_pixels_crop(room, box_of_color(room, SKY));
    if (!pane.rgba)
        return false;
    char text[4096];
    snprintf(text, sizeof text, "%s%s\n", scene, added);
    velo_error error = {0};
    velo_scene *expected =
        velo_scene_load(folder_write(d->folder, "expected.velo", text), NULL, &error);
    velo_image *image = velo_image_create(pane.width, pane.height, &error);
    velo_renderer *renderer = velo_renderer_create(NULL, &error);
    velo_render(renderer, expected, velo_image_pixels(image), &error);
    size_t wrong;
    const bool same =
        velo_pixels_mark_differences(velo_image_pixels(image), pane, 0, &wrong, NULL) && wrong == 0;
    velo_renderer_free(renderer);
    velo_image_free(image);
    velo_scene_free(expected);
    assert_ok(&error);
    return same;
}

static const char *printed_statements(desktop *d)
{
    size_t before;
    folder_read(d->folder, "output", &before);
    xdotool(d, "key", "F3");
    wait_until(strstr(folder_read(d->folder, "output", NULL) + before, "image samples"));
    return folder_read(d->folder, "output", NULL) + before;
}

static void quit(desktop *d)
{
    xdotool(d, "key", "Escape");
    assert_int_equal(wait_for_exit(d), 0);
}

static void controls_change_the_picture_and_print_what_they_did(void **state)
{
    desktop *d = *state;
    const char *scene = SCENE("#ff0000");
    open_lab(d, scene);
    wait_until(shows(d, whole_screen, scene, ""));
    xdotool(d, "key", "p", "p");
    wait_until(shows(d, whole_screen, scene, "camera projection=cylindrical"));

    /* The field of view is dragged past the end of its slider, and the projection clicked on. */
    xdotool(d, "mousemove", "280", "560", "mousedown", "1", "mousemove", "900", "400", "mouseup",
            "1");
    wait_until(shows(d, whole_screen, scene, "camera projection=cylindrical fov=360"));
    xdotool(d, "key", "shift+f", "mousemove", "150", "560", "click", "--repeat", "2", "1");
    wait_until(shows(d, whole_screen, scene, "camera projection=spherical fov=350"));

    xdotool(d, "key", "0", "o", "g", "g", "mousemove", "400", "300", "click", "5");
    xdotool(d, "mousedown", "1", "mousemove", "300", "330", "mouseup", "1", "keydown", "d", "sleep",
            "0.1", "keyup", "d");
    const char *statements = printed_statements(d);
    assert_contains(statements, "projection=planar fov=90 ");
    assert_contains(statements, "shading=flat");
    assert_contains(statements, "samples=4");
    assert_null(strstr(statements, "eye=0,"));
    wait_until(shows(d, whole_screen, scene, statements));
    quit(d);
}

static void shadows_and_the_skeleton_have_controls(void **state)
{
    static const char scene[] = "image size=320x180 background=#123456\n"
                                "camera eye=0,2,3.5 target=0,0.6,0\n"
                                "render shadow-size=100\n"
                                "light sun direction=1,-1,0.3 shadow=yes\n"
                                "plane size=2.4\n"
                                "figure\n";
    static const struct {
        const char *key, *exported, *so_far;
    } steps[] = {
        {"shift+8", " shadow-size=64", "render shadow-size=64"},
        {"9", " shadow-filter=hard", "render shadow-size=64 shadow-filter=hard"},
        {"y", " skeleton=alone", "render shadow-size=64 shadow-filter=hard skeleton=alone"},
    };
    desktop *d = *state;
    open_lab(d, scene);
    wait_until(shows(d, beside_sidebar, scene, ""));
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        xdotool(d, "key", steps[i].key);
        wait_until(shows(d, beside_sidebar, scene, steps[i].so_far));
        assert_false(shows(d, beside_sidebar, scene, i == 0 ? "" : steps[i - 1].so_far));
        const char *statements = printed_statements(d);
        assert_contains(statements, steps[i].exported);
        assert_true(shows(d, beside_sidebar, scene, statements));
    }
    quit(d);
}

static void a_clicked_pixel_is_magnified_and_explained(void **state)
{
    desktop *d = *state;
    open_lab(d, SCENE("#ff0000"));
    wait_until(count_in(d, beside_sidebar, RED_PAINT) > 0 && count_in(d, sidebar, RED_PAINT) == 0);
    xdotool(d, "mousemove", "420", "280", "click", "1");
    wait_until(count_in(d, sidebar, RED_PAINT) > 110 * 110 && count_in(d, sidebar, WON_TEXT) > 0);
    xdotool(d, "key", "Escape");
    wait_until(count_in(d, sidebar, RED_PAINT) == 0);
    quit(d);
}

static void it_follows_the_size_of_the_window(void **state)
{
    desktop *d = *state;
    open_lab(d, SCENE("#ff0000"));
    wait_until(box_of_color(look(d), SKY).right == 841);
    xdotool(d, "windowsize", d->window, "20", "9", "sleep", "0.2", "windowsize", d->window, "1920",
            "1080");
    wait_until(box_of_color(look(d), SKY).right > 1250 &&
               shows(d, whole_screen, SCENE("#ff0000"), ""));
    xdotool(d, "key", "Tab");
    wait_until(box_of_color(look(d), SKY).right == 1920);
    quit(d);
}

static void it_reloads_and_keeps_the_last_good_picture(void **state)
{
    desktop *d = *state;
    open_lab(d, SCENE("#ff0000"));
    xdotool(d, "key", "f");
    wait_until(shows(d, whole_screen, SCENE("#ff0000"), "camera fov=95"));
    const int card = count_in(d, whole_screen, RED_PAINT);

    folder_write(d->folder, "a.velo", SCENE("#00ff00") "bxo\n");
    wait_until(count_in(d, whole_screen, ERROR_BANNER) > 1280 * 30 &&
               count_in(d, whole_screen, RED_PAINT) == card);
    assert_contains(folder_read(d->folder, "output", NULL),
                    "a.velo:6: there is no statement 'bxo'");

    folder_write(d->folder, "a.velo", SCENE("#00ff00"));
    wait_until(shows(d, whole_screen, SCENE("#00ff00"), "camera fov=95"));
    assert_int_equal(count_in(d, whole_screen, ERROR_BANNER), 0);
    folder_write(d->folder, "a.velo", SCENE("#00ff00") "camera fov=70\n");
    wait_until(shows(d, whole_screen, SCENE("#00ff00"), "camera fov=70"));
    quit(d);
}

static void each_panel_shows_its_own_thing(void **state)
{
    desktop *d = *state;
    const char *scene = SCENE("#00ff00");
    open_lab(d, scene);
    xdotool(d, "key", "3");
    wait_until(shows(d, left_half, scene, "") &&
               shows(d, right_half, scene, "camera projection=cylindrical"));
    xdotool(d, "key", "2");
    wait_until(shows(d, (velo_rect){0, 0, 480, 720}, scene, "") &&
               count_in(d, right_half, GREEN_PAINT) > 0);
    xdotool(d, "key", "5");
    wait_until(count_in(d, whole_screen, GREEN_PAINT) == 0);

    /* One pass back from the first is the last, whose end is the finished picture. */
    xdotool(d, "key", "4");
    wait_until(count_in(d, sidebar, WON_TEXT) > 0);
    xdotool(d, "key", "bracketleft");
    wait_until(count_in(d, beside_sidebar, GREEN_PAINT) > 180 * 180);
    folder_write(d->folder, "a-1.png", "earlier work");
    make_symbolic_link("elsewhere", folder_path(d->folder, "a-2.png"));
    xdotool(d, "key", "1", "F2");
    wait_until(folder_has(d->folder, "a-3.png"));
    assert_done(run_velo(d->folder, "render", "a.velo", "-o", "a.png"));
    assert_done(run_velo(d->folder, "diff", "a.png", "a-3.png"));
    quit(d);
}

static void without_a_file_it_has_a_scene_of_its_own(void **state)
{
    desktop *d = *state;
    open_window(d,
                (invocation){.words = {VELO_PROGRAM, "view", "--set", "image background=#123456"}},
                "lab");
    wait_until(count_in(d, beside_sidebar, SKY) > 50000);
    quit(d);
    assert_string_equal(folder_read(d->folder, "output", NULL), "");
}

static void without_a_display_it_points_to_render(void **state)
{
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    assert_exit(run_velo(*state, "view"), 1, "no display to open a window on: 'velo render'");
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    assert_exit(run_velo(*state, "view"), 1, "no display");
    assert_exit(run_velo(*state, "view", "missing.velo"), 1, "missing.velo");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        desktop_test(controls_change_the_picture_and_print_what_they_did),
        desktop_test(shadows_and_the_skeleton_have_controls),
        desktop_test(a_clicked_pixel_is_magnified_and_explained),
        desktop_test(it_follows_the_size_of_the_window),
        desktop_test(it_reloads_and_keeps_the_last_good_picture),
        desktop_test(each_panel_shows_its_own_thing),
        desktop_test(without_a_file_it_has_a_scene_of_its_own),
        folder_test(without_a_display_it_points_to_render),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
