/* velo render with --compare, --outside and --buffer. */
#include "cli/run.h"

#include <stdio.h>
#include <string.h>

#define PAPER 0x14161cffU
#define MAGENTA 0xff00ffffU

#define render_figure(folder, ...) \
    run_velo(folder, "render", "a.velo", "-o", "out.png", __VA_ARGS__)

static const char bare_box[] = "image size=120x90 background=#0000ff\nbox color=#ff0000\n";

static int count_color(velo_pixels pixels, uint32_t rgba)
{
    int count = 0;
    for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
            count += rgba_at(pixels, x, y) == rgba;
    return count;
}

/* The top left or top right corner of out.png must be plain.png. */
static void check_pane(temp_folder *folder, bool on_right)
{
    velo_image *figure = open_picture(folder_path(folder, "out.png"));
    velo_image *plain = open_picture(folder_path(folder, "plain.png"));
    const velo_pixels whole = velo_image_pixels(figure), pane = velo_image_pixels(plain);
    const int left = on_right ? whole.width - pane.width : 0;
    for (int y = 0; y < pane.height; y++)
        for (int x = 0; x < pane.width; x++)
            assert_int_equal(rgba_at(whole, left + x, y), rgba_at(pane, x, y));
    velo_image_free(figure);
    velo_image_free(plain);
}

TEST(the_panes_are_plain_renders)
{
    folder_write(*state, "a.velo", bare_box);
    const char *eye = "camera eye=1,1,2", *curved = "camera projection=cylindrical fov=200";
    assert_done(render_figure(*state, "--set", eye, "--transparent", "--compare", curved));
    assert_done(
        run_velo(*state, "render", "a.velo", "-o", "plain.png", "--set", eye, "--transparent"));
    check_pane(*state, false);
    assert_done(render_figure(*state, "--set", eye, "--transparent", "--outside"));
    check_pane(*state, false);
    assert_done(render_figure(*state, "--set", eye, "--outside", "--compare", curved));
    assert_done(
        run_velo(*state, "render", "a.velo", "-o", "plain.png", "--set", eye, "--set", curved));
    check_pane(*state, true);
}

/* If the camera framed the scene anew, the far sphere would move everything. */
TEST(an_automatic_camera_is_placed_once_unless_the_statement_moves_it)
{
    folder_write(*state, "a.velo", bare_box);
    assert_done(render_figure(*state, "--compare", "sphere at=0,500,0"));
    assert_done(run_velo(*state, "render", "a.velo", "-o", "plain.png"));
    check_pane(*state, true);
    assert_done(render_figure(*state, "--compare", "camera eye=0,0,9"));
    assert_done(
        run_velo(*state, "render", "a.velo", "-o", "plain.png", "--set", "camera eye=0,0,9"));
    check_pane(*state, true);
}

static int marks_in(temp_folder *folder)
{
    velo_image *figure = open_picture(folder_path(folder, "out.png"));
    const int count = count_color(velo_image_pixels(figure), MAGENTA);
    velo_image_free(figure);
    return count;
}

TEST(marks_cover_what_changed)
{
    folder_write(*state, "a.velo", SQUARE_SCENE "image size=200x200\n");
    const char *darker = "quad a=0,0,0.5 b=1,0,0.5 c=1,1,0.5 d=0,1,0.5 material=red color=#fa0000";
    assert_done(render_figure(*state, "--compare", darker, "--mark=4"));
    assert_int_equal(marks_in(*state), 50 * 50);
    assert_done(render_figure(*state, "--compare", darker, "--mark=5"));
    assert_int_equal(marks_in(*state), 0);
}

/* The band is what lies below the blue panes. No word may touch its edges, or cross its middle. */
static void check_band(velo_pixels whole)
{
    int top = 0;
    while (top < whole.height && rgba_at(whole, 0, top) == 0x0000ffffU)
        top++;
    const int w = whole.width, h = whole.height;
    assert_in_range(h - top, 12, h / 2);
    const velo_rect clear[] = {
        {0, top, 1, h}, {w - 1, top, w, h}, {w / 2, top, w / 2 + 1, h}, {0, h - 1, w, h}};
    for (size_t i = 0; i < VELO_COUNT(clear); i++) {
        const velo_pixels strip = velo_pixels_crop(whole, clear[i]);
        assert_int_equal(count_color(strip, PAPER), strip.width * strip.height);
    }
    for (int half = 0; half < 2; half++) {
        const velo_pixels words =
            velo_pixels_crop(whole, (velo_rect){half * w / 2, top, (half + 1) * w / 2, h});
        assert_true(count_color(words, PAPER) < words.width * words.height - 40);
    }
}

TEST(the_size_is_the_whole_figures_and_captions_fit_it)
{
    static const int sizes[][2] = {{320, 180}, {333, 501}, {1921, 400}};
    char endless[2000] = "camera fov=60 # ", size[32];
    memset(endless + strlen(endless), 'W', 1900);
    folder_write(*state, "a.velo", bare_box);
    for (size_t i = 0; i < VELO_COUNT(sizes); i++) {
        snprintf(size, sizeof size, "%dx%d", sizes[i][0], sizes[i][1]);
        assert_done(render_figure(*state, "--size", size, "--compare", endless, "--mark"));
        velo_image *figure = open_picture(folder_path(*state, "out.png"));
        assert_int_equal(velo_image_pixels(figure).width, sizes[i][0]);
        assert_int_equal(velo_image_pixels(figure).height, sizes[i][1]);
        check_band(velo_image_pixels(figure));
        velo_image_free(figure);
    }
}

static bool same_files(temp_folder *folder, const char *first, const char *second)
{
    return run_velo(folder, "diff", first, second).status == 0;
}

TEST(a_buffer_is_the_librarys)
{
    static const char *const names[] = {"depth",    "normals", "uv",      "triangle",
                                        "overdraw", "mip",     "mirrors", "shadow"};
    const char *path =
        folder_write(*state, "a.velo",
                     "image size=120x90\nrender shadow-size=32\nbox\nsphere at=1,1,0\n"
                     "light sun direction=1,-1,0 name=plain\n"
                     "light sun direction=0,-1,1 shadow=yes\n"
                     "light sun direction=-1,-2,0 shadow=yes name=low\n");
    velo_scene *scene = velo_scene_load(path, NULL, NULL);
    velo_renderer *renderer = velo_renderer_create(NULL, NULL);
    velo_image *image = velo_image_create(120, 90, NULL);
    for (size_t i = 0; i < VELO_COUNT(names) + 2; i++) {
        const bool second = i >= VELO_COUNT(names);
        const char *name = !second ? names[i] : i % 2 ? "shadow:low" : "shadow:2";
        assert_true(velo_render_buffer(renderer, scene, second ? VELO_BUFFER_SHADOW_MAP : i, second,
                                       NULL, velo_image_pixels(image), NULL));
        velo_pixels_save_png(velo_image_pixels(image), folder_path(*state, "plain.png"), NULL);
        assert_done(render_figure(*state, "--buffer", name, "--no-legend"));
        assert_true(same_files(*state, "out.png", "plain.png"));
    }
    assert_done(render_figure(*state, "--buffer", "shadow:2"));
    assert_false(same_files(*state, "out.png", "plain.png"));
    assert_exit(render_figure(*state, "--buffer", "shadow:plain"), 1, "number from 1 to 2");
    assert_exit(render_figure(*state, "--buffer", "shadow:0"), 1, "number from 1 to 2");
    velo_image_free(image);
    velo_renderer_free(renderer);
    velo_scene_free(scene);
}

TEST(the_triangle_and_the_observer_can_be_chosen)
{
    static const char *const choices[][2] = {{"--pick", "none"},
                                             {"--pick", "55,55"},
                                             {"--observer", "-3,2,4"},
                                             {"--observer-target", "0,1,0"}};
    folder_write(*state, "a.velo", SQUARE_SCENE "image size=80x80\n");
    assert_done(
        run_velo(*state, "render", "a.velo", "-o", "plain.png", "--outside", "--pick", "25,25"));
    assert_done(render_figure(*state, "--outside", "--pick", "30,22"));
    assert_true(same_files(*state, "out.png", "plain.png"));
    for (size_t i = 0; i < VELO_COUNT(choices); i++) {
        assert_done(
            render_figure(*state, "--outside", "--pick", "25,25", choices[i][0], choices[i][1]));
        assert_false(same_files(*state, "out.png", "plain.png"));
    }
    assert_exit(render_figure(*state, "--outside", "--pick", "1,1"), 0, "on the background");
}

TEST(mistakes_are_explained_and_write_nothing)
{
    folder_write(*state, "a.velo", bare_box);
    assert_exit(render_figure(*state, "--compare", "camera fvo=3"), 1, "did you mean 'fov'");
    assert_exit(render_figure(*state, "--compare", " "), 2, "needs a statement");
    assert_exit(render_figure(*state, "--buffer", "dept"), 2, "did you mean 'depth'");
    assert_exit(render_figure(*state, "--buffer", "shadow"), 1, "shadow=yes");
    assert_exit(render_figure(*state, "--mark"), 2, "add --compare");
    assert_exit(render_figure(*state, "--pick", "1,1"), 2, "add --outside");
    assert_exit(render_figure(*state, "--outside", "--pick", "1"), 2, "two whole numbers");
    assert_exit(render_figure(*state, "--outside", "--pick", "120,0"), 1, "120x90");
    assert_exit(render_figure(*state, "--outside", "--observer", "1,2"), 2, "three numbers");
    assert_exit(render_figure(*state, "--outside", "--frames", "3"), 2, "not a film");
    assert_exit(render_figure(*state, "--outside", "--size", "2x2"), 1, "no room");
    assert_exit(render_figure(*state, "--caption", "a", "--caption", "b"), 2, "2 captions");
    assert_false(folder_has(*state, "out.png"));
}

TEST(a_texture_that_only_a_compared_statement_reads_is_not_written_over)
{
    folder_write(*state, "a.velo", bare_box);
    assert_done(render_figure(*state, "--size", "8x8"));
    assert_exit(render_figure(*state, "--compare", "material m texture=out.png"), 1, "out.png");
    velo_image *kept = open_picture(folder_path(*state, "out.png"));
    assert_int_equal(velo_image_pixels(kept).width, 8);
    velo_image_free(kept);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(the_panes_are_plain_renders),
        folder_test(an_automatic_camera_is_placed_once_unless_the_statement_moves_it),
        folder_test(marks_cover_what_changed),
        folder_test(the_size_is_the_whole_figures_and_captions_fit_it),
        folder_test(a_buffer_is_the_librarys),
        folder_test(the_triangle_and_the_observer_can_be_chosen),
        folder_test(mistakes_are_explained_and_write_nothing),
        folder_test(a_texture_that_only_a_compared_statement_reads_is_not_written_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
