/* YUV4MPEG2. */
#include "cli/film.h"

#include <string.h>
#include <unistd.h>

/* Y, Cb and Cr of full red and blue, as tables of BT.601 colour bars give them. */
static const uint8_t red[3] = {81, 90, 240}, blue[3] = {41, 240, 110};

/* The planes of the first frame. */
static const uint8_t *planes_of(const char *video)
{
    const char *mark = strchr(video, '\n') + 1;
    assert_memory_equal(mark, "FRAME\n", 6);
    return (const uint8_t *)mark + 6;
}

static void an_even_size_has_colour_at_half_size(void **state)
{
    const outcome result = assert_done(
        render_scene(*state, SQUARE_SCENE, "--turntable", "--frames=3", "--fps=29.97", "-o", "-"));
    const char *header = "YUV4MPEG2 W8 H8 F2997:100 Ip A1:1 C420jpeg XCOLORRANGE=LIMITED\n";
    assert_memory_equal(result.out, header, strlen(header));
    assert_int_equal(strlen(result.out), strlen(header) + 3 * (size_t)(6 + 64 + 16 + 16));

    const uint8_t *y = planes_of(result.out), *cb = y + 64, *cr = cb + 16;
    assert_memory_equal(((uint8_t[]){y[0], cb[0], cr[0]}), blue, 3);
    assert_memory_equal(((uint8_t[]){y[2 * 8 + 2], cb[4 + 1], cr[4 + 1]}), red, 3);
}

static void an_odd_size_has_colour_at_full_size(void **state)
{
    assert_done(render_scene(*state, SQUARE_SCENE, "--turntable", "--frames=3", "--size=7x6", "-o",
                             "a.y4m"));
    size_t size = 0;
    const char *video = folder_read(*state, "a.y4m", &size);
    assert_contains(video, " W7 H6 F25:1 Ip A1:1 C444 ");
    assert_int_equal(size, strcspn(video, "\n") + 1 + 3 * (size_t)(6 + 3 * 42));

    const uint8_t *corner = planes_of(video) + 41, *middle = planes_of(video) + 3 * 7 + 3;
    assert_memory_equal(((uint8_t[]){corner[0], corner[42], corner[84]}), blue, 3);
    assert_memory_equal(((uint8_t[]){middle[0], middle[42], middle[84]}), red, 3);
}

/* Decodes by the formulas of SMPTE 170M, which are BT.601's. */
static void colours_are_right_at_any_size_by_the_matrix_that_ffmpeg_is_told(void **state)
{
    static const size_t sizes[][2] = {{320, 240}, {1920, 1080}};
    for (size_t i = 0; i < VELO_COUNT(sizes); i++) {
        char size[32];
        snprintf(size, sizeof size, "%zux%zu", sizes[i][0], sizes[i][1]);
        assert_done(render_scene(*state, SQUARE_SCENE "image background=#20c040\n", "--frames=1",
                                 "--size", size, "-oa.y4m"));
        const uint8_t *planes = planes_of(folder_read(*state, "a.y4m", NULL));
        const size_t area = sizes[i][0] * sizes[i][1], chroma_area = area / 4;
        const double y = 1.164 * (planes[0] - 16), cb = planes[area] - 128;
        const double cr = planes[area + chroma_area] - 128;
        assert_near(y + 1.596 * cr, 0x20, 1.5);
        assert_near(y - 0.392 * cb - 0.813 * cr, 0xc0, 1.5);
        assert_near(y + 2.017 * cb, 0x40, 1.5);
    }
}

static void check_ffmpeg_commands(const char *text)
{
    assert_contains(text, "ffmpeg -");
    for (const char *command = text; (command = strstr(command, "ffmpeg -")) != NULL; command++) {
        char words[256];
        snprintf(words, sizeof words, "%.*s", (int)(strstr(command, ".mp4") - command), command);
        assert_contains(words, "-colorspace smpte170m");
        assert_contains(words, "-color_primaries bt709 -color_trc iec61966-2-1");
    }
}

static void every_ffmpeg_command_that_velo_suggests_tags_the_colours(void **state)
{
    check_ffmpeg_commands(run_velo(*state, "render", "--help").out);
    check_ffmpeg_commands(render_scene(*state, SQUARE_SCENE, "-oa.mp4").err);
    char manual[16384];
    read_text(SOURCE_ROOT "/docs/films.md", manual, sizeof manual);
    check_ffmpeg_commands(manual);
}

/* Half of white's light is 188 in sRGB, and 16 + 219 x 188 / 255 is 177. */
static void a_clear_background_is_laid_on_black(void **state)
{
    const outcome result =
        render_scene(*state, SQUARE_SCENE "image background=#ffffff80\n", "--frames=1", "-o", "-");
    assert_int_equal(planes_of(assert_exit(result, 0, "laid on black").out)[0], 177);
}

static void a_closed_pipe_is_one_clear_error(void **state)
{
    folder_write(*state, "a.velo", SQUARE_SCENE);
    int ends[2];
    make_pipe(ends);
    close(ends[0]);
    FILE *err = velo_file_open(folder_path(*state, "err"), "wb");
    assert_that(err, "cannot make a file for the errors");
    const invocation how = {
        .words = {VELO_PROGRAM, "render", "a.velo", "--turntable", "--frames=999999", "-o", "-"}};
    const int status = wait_for_status(start_program(*state, how, ends[1], fileno(err)));
    close(ends[1]);
    fclose(err);
    assert_int_equal(status, 1);
    assert_string_equal(
        folder_read(*state, "err", NULL),
        "velo: cannot write to standard output: the program that reads it has stopped\n");
}

static void writes_through_a_link(void **state)
{
    folder_write(*state, "real", "earlier work");
    make_symbolic_link("real", folder_path(*state, "a.y4m"));
    assert_done(render_scene(*state, SQUARE_SCENE, "--frames=1", "-o", "a.y4m"));
    assert_contains(folder_read(*state, "real", NULL), "YUV4MPEG2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(an_even_size_has_colour_at_half_size),
        folder_test(an_odd_size_has_colour_at_full_size),
        folder_test(colours_are_right_at_any_size_by_the_matrix_that_ffmpeg_is_told),
        folder_test(every_ffmpeg_command_that_velo_suggests_tags_the_colours),
        folder_test(a_clear_background_is_laid_on_black),
        folder_test(a_closed_pipe_is_one_clear_error),
        folder_test(writes_through_a_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
