/* Animated GIFs, as stb_image decodes them. */
#include "cli/film.h"

#include <math.h>
#include <string.h>

#pragma GCC diagnostic ignored "-Wunused-function"
#define STB_IMAGE_STATIC
#define STBI_ONLY_GIF
#ifndef __clang_analyzer__ /* which would report on stb's code */
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

typedef struct {
    uint8_t *rgba;
    int width, height, frames;
    int *delays_ms;
} animation;

static const char *const ball = BALL_SCENE "at=3,0,4\n";

/* Thousands of colours. Seen from straight above, it fills the picture. */
static const char *const rainbow = "image size=128x128\nmaterial glow shading=unlit\n"
                                   "camera eye=0,9,0 projection=parallel width=2\n"
                                   "triangle a=-3,0,2 b=3,0,2 c=0,0,-3 material=glow "
                                   "colors=#ff2000,#00ff40,#2000ff\n";

static animation open_gif(temp_folder *folder)
{
    size_t size = 0;
    const uint8_t *bytes = (const uint8_t *)folder_read(folder, "a.gif", &size);
    animation a = {0};
    a.rgba = stbi_load_gif_from_memory(bytes, (int)size, &a.delays_ms, &a.width, &a.height,
                                       &a.frames, NULL, 4);
    assert_that(a.rgba, "the GIF cannot be decoded");
    return a;
}

static velo_pixels frame_of(animation a, int frame)
{
    const size_t stride = 4 * (size_t)a.width;
    return (velo_pixels){a.rgba + stride * a.height * frame, a.width, a.height, stride};
}

static void free_gif(animation a)
{
    stbi_image_free(a.rgba);
    stbi_image_free(a.delays_ms);
}

static void keeps_time_at_any_rate(void **state)
{
    static const char *const rates[] = {"30", "24", "50", "49", "0.5"};
    for (size_t i = 0; i < VELO_COUNT(rates); i++) {
        assert_done(render_scene(*state, ball, "--turntable", "--frames=60", "--fps", rates[i]));
        const animation a = open_gif(*state);
        assert_int_equal(a.frames, 60);
        for (int k = 0, elapsed = 0; k < a.frames; k++) {
            elapsed += a.delays_ms[k];
            assert_true(a.delays_ms[k] >= 20);
            assert_near(elapsed, 1000 * (k + 1) / strtod(rates[i], NULL), 5.001);
        }
        free_gif(a);
    }
    assert_exit(render_scene(*state, ball, "--turntable", "--fps=60"), 2, "at most 50 frames");
    assert_exit(render_scene(*state, ball, "--turntable", "--fps=0.001"), 2, "higher --fps");
}

static void few_colours_are_kept_exactly(void **state)
{
    assert_done(render_scene(*state, ball, "--turntable", "--frames=6", "-o", "%d.png"));
    const outcome result = assert_done(render_scene(*state, ball, "--turntable", "--frames=6"));
    assert_string_equal(result.out, "Wrote a.gif\n");
    const animation a = open_gif(*state);
    for (int k = 0; k < 6; k++) {
        velo_image *image = open_frame(*state, k);
        assert_memory_equal(frame_of(a, k).rgba, velo_image_pixels(image).rgba, 4 * 128 * 32);
        velo_image_free(image);
    }
    free_gif(a);
}

/* The mean over 4x4 pixels of one channel, which is what the eye makes of a dither. */
static double blurred(velo_pixels pixels, int left, int top, int shift)
{
    double sum = 0;
    for (int i = 0; i < 16; i++)
        sum += rgba_at(pixels, left + i % 4, top + i / 4) >> shift & 0xff;
    return sum / 16;
}

/* The entries are about 8 levels apart here, so bands would be off by 2 on average. */
static void a_gradient_has_no_bands(void **state)
{
    assert_done(render_scene(*state, rainbow, "--size=400x400", "-o", "0.png"));
    assert_done(render_scene(*state, rainbow, "--size=400x400", "--frames=1"));
    velo_image *image = open_frame(*state, 0);
    const animation a = open_gif(*state);
    double total = 0;
    for (int y = 0; y < 400; y += 4)
        for (int x = 0; x < 400; x += 4)
            for (int shift = 8; shift < 32; shift += 8)
                total += fabs(blurred(frame_of(a, 0), x, y, shift) -
                              blurred(velo_image_pixels(image), x, y, shift));
    velo_image_free(image);
    free_gif(a);
    assert_near(total / (100 * 100 * 3), 0, 0.6);
}

static void a_pixel_that_keeps_its_colour_does_not_shimmer(void **state)
{
    assert_done(
        render_scene(*state, rainbow, "--turntable", "--frames=3000", "--range=:2", "-o%d.png"));
    assert_done(render_scene(*state, rainbow, "--turntable", "--frames=3000", "--range=:2"));
    velo_image *first = open_frame(*state, 0), *second = open_frame(*state, 1);
    const animation a = open_gif(*state);
    int still = 0;
    for (int y = 0; y < 128; y++) {
        for (int x = 0; x < 128; x++) {
            if (rgba_at(velo_image_pixels(first), x, y) != rgba_at(velo_image_pixels(second), x, y))
                continue;
            assert_int_equal(rgba_at(frame_of(a, 0), x, y), rgba_at(frame_of(a, 1), x, y));
            still++;
        }
    }
    assert_in_range(still, 1000, 128 * 128 - 1000);
    velo_image_free(first);
    velo_image_free(second);
    free_gif(a);
}

/* A square of 4x4 pixels is in the middle of the picture at 5.1 seconds, which is frame 51. */
static void check_flash(temp_folder *folder, const char *background)
{
    char scene[1000];
    snprintf(scene, sizeof scene,
             "image size=128x128 samples=4\ncamera eye=0,9,0 projection=parallel width=2\n"
             "%smaterial flash color=#807060 shading=unlit\n"
             "box name=flash size=0.0625 at=9,1,0 material=flash\n"
             "key flash time=5.05 at=0,1,0 ease=step\nkey flash time=5.15 at=9,1,0 ease=step\n",
             background);
    assert_done(render_scene(folder, scene, "--turntable", "--frames=100", "--fps=10"));
    const animation a = open_gif(folder);
    assert_int_equal(a.frames, 100);
    for (int k = 0; k < a.frames; k++)
        assert_int_equal(rgba_at(frame_of(a, k), 64, 64) == 0x807060ff, k == 51);
    free_gif(a);
}

static void a_colour_that_shows_in_one_frame_is_kept(void **state)
{
    /* The first has few colours, and the second far more than a palette holds. */
    check_flash(*state, "box size=4,0.1,4\n");
    check_flash(*state, "material glow shading=unlit\nsphere radius=0.4 at=0.5,0,0.5\n"
                        "triangle a=-1.5,0,1 b=1.5,0,1 c=0,0,-1.5 material=glow "
                        "colors=#ff2000,#00ff40,#2000ff\n");
}

static void a_transparent_film_leaves_no_trail(void **state)
{
    assert_done(render_scene(*state, ball, "--turntable", "--frames=4", "--transparent"));
    const animation a = open_gif(*state);
    static const double places[] = {3, -4, -3, 4};
    for (int k = 0; k < 4; k++) {
        assert_near(ball_in(frame_of(a, k)), places[k], 0.1);
        assert_int_equal(rgba_at(frame_of(a, k), 64, 16) & 0xff, 0);
    }
    free_gif(a);
    assert_exit(render_scene(*state, "image size=1x1\n", "--turntable", "--transparent"), 0,
                "empty");
    free_gif(open_gif(*state));
}

/* Byte 13 is in the palette. */
static void the_default_name_replaces_only_a_film_as_velo_wrote_it(void **state)
{
    for (int run = 0; run < 2; run++)
        assert_string_equal(render_scene(*state, SQUARE_SCENE, "--frames=1").out, "Wrote a.gif\n");
    size_t size;
    const char *original = folder_read(*state, "a.gif", &size);
    assert_memory_equal(original + size - 2, "\0;", 2);
    char edited[1000];
    memcpy(edited, original, size);
    edited[13] ^= 1;
    folder_write_bytes(*state, "a.gif", edited, size);
    assert_string_equal(render_scene(*state, SQUARE_SCENE, "--frames=1").out,
                        "Wrote a-render.gif\n");
    assert_memory_equal(folder_read(*state, "a.gif", NULL), edited, size);
}

static void a_full_disk_leaves_the_old_film(void **state)
{
    folder_write(*state, "a.velo", rainbow);
    folder_write(*state, "a.gif", "earlier work");
    static const char *const lengths[] = {"--frames=1", "--frames=20"};
    for (size_t i = 0; i < VELO_COUNT(lengths); i++) {
        const invocation how = {
            .words = {VELO_PROGRAM, "render", "a.velo", "--turntable", lengths[i], "-oa.gif"},
            .file_limit = 1000};
        assert_exit(run_program(*state, how), 1, "cannot write 'a.gif'");
        assert_string_equal(folder_read(*state, "a.gif", NULL), "earlier work");
        assert_int_equal(folder_count(*state), 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(keeps_time_at_any_rate),
        folder_test(few_colours_are_kept_exactly),
        folder_test(a_gradient_has_no_bands),
        folder_test(a_pixel_that_keeps_its_colour_does_not_shimmer),
        folder_test(a_colour_that_shows_in_one_frame_is_kept),
        folder_test(a_transparent_film_leaves_no_trail),
        folder_test(the_default_name_replaces_only_a_film_as_velo_wrote_it),
        folder_test(a_full_disk_leaves_the_old_film),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
