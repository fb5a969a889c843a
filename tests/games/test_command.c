/* The command line that all games share. Each test runs once for each game in the build. */
#include "cli/run.h"
#include "games/programs.h"

#include <stdio.h>
#include <string.h>

static const char *const names[] = {GAME_NAMES};
static const char *name;
static char program[4096];

#define run_game(folder, ...) run_program(folder, (invocation){.words = {program, __VA_ARGS__}})
#define SHORT_DEMO "--demo", "--frames", "90", "--size", "160x90"

static bool is_listed(const char *folder)
{
    for (size_t i = 0; i < VELO_COUNT(names); i++)
        if (strcmp(names[i], folder) == 0)
            return true;
    return false;
}

static void check_listed(const char *entry, void *context)
{
    (void)context;
    assert_that(strchr(entry, '.') || strcmp(entry, "common") == 0 || is_listed(entry),
                "add %s to `games` in examples/games/meson.build", entry);
}

TEST(the_build_lists_every_game)
{
    assert_true(velo_folder_list(SOURCE_ROOT "/examples/games", check_listed, NULL));
}

static void help_lists_the_options_and_the_controls(void **state)
{
    const outcome help = assert_done(run_game(*state, "--help"));
    char usage[64];
    snprintf(usage, sizeof usage, "Usage: %s ", name);
    assert_contains(help.out, usage);
    static const char *const parts[] = {"--demo", "--frames", "--seed",       "--size",
                                        "--keys", "--output", "Controls:\n  "};
    for (size_t i = 0; i < VELO_COUNT(parts); i++)
        assert_contains(help.out, parts[i]);
    const outcome brief = assert_done(run_game(*state, "-h"));
    assert_string_equal(brief.out, help.out);
}

static void wrong_options_are_named(void **state)
{
    static const struct {
        const char *option, *value, *complaint;
    } cases[] = {
        {"--fast", NULL, "fast"},
        {"--frames", NULL, "frames"},
        {"--frames", "0", "from 1 to 100000000, not '0'"},
        {"--frames", "2.5", "not '2.5'"},
        {"--seed", "-1", "--seed takes a whole number from 0, not '-1'"},
        {"--seed", "18446744073709551616", "not '18446744073709551616'"},
        {"--size", "640", "such as 1280x720"},
        {"--size", "0x90", "not '0x90'"},
        {"--size", "160x16385", "up to 16384"},
        {"level.txt", NULL, "only options, not 'level.txt'"},
    };
    for (size_t i = 0; i < VELO_COUNT(cases); i++) {
        const outcome refusal =
            assert_exit(run_game(*state, "-o", "a.png", cases[i].option, cases[i].value), 2,
                        cases[i].complaint);
        assert_contains(refusal.err, "--help");
        assert_string_equal(refusal.out, "");
    }
    assert_int_equal(folder_count(*state), 0);
}

static void without_a_display_it_points_to_the_demo(void **state)
{
    const outcome refusal =
        assert_exit(run_game(*state, "--frames", "1"), 1, HAVE_WINDOWS ? "no display" : "SDL2");
    assert_contains(refusal.err, "--demo -o FILE.png");
}

static void one_seed_gives_one_picture(void **state)
{
    assert_done(run_game(*state, SHORT_DEMO, "--seed", "7", "-o", "a.png"));
    assert_done(run_game(*state, SHORT_DEMO, "--seed", "7", "-o", "b.png"));
    size_t size, other_size;
    const char *first = folder_read(*state, "a.png", &size);
    const char *second = folder_read(*state, "b.png", &other_size);
    assert_int_equal(size, other_size);
    assert_memory_equal(first, second, size);

    velo_image *image = open_picture(folder_path(*state, "a.png"));
    const velo_pixels pixels = velo_image_pixels(image);
    assert_int_equal(pixels.width, 160);
    assert_int_equal(pixels.height, 90);
    assert_int_not_equal(rgba_at(pixels, 80, 20), rgba_at(pixels, 80, 60));
    velo_image_free(image);
}

static void any_shape_of_picture_will_do(void **state)
{
    static const char *const sizes[] = {"1x1", "2000x2", "2x2000"};
    for (size_t i = 0; i < VELO_COUNT(sizes); i++)
        assert_done(run_game(*state, "--frames", "1", "--size", sizes[i], "-o", "a.png"));
}

static void an_output_that_cannot_be_written_is_a_failure(void **state)
{
    assert_exit(run_game(*state, SHORT_DEMO, "-o", "nowhere/a.png"), 1, "nowhere/a.png");
    assert_int_equal(folder_count(*state), 0);
    const invocation help = {.words = {program, "--help"}, .no_stdout = true};
    assert_exit(run_program(*state, help), 1, "cannot write");
}

static void a_write_that_is_cut_short_keeps_the_old_file(void **state)
{
    folder_write(*state, "a.png", "precious");
    const invocation cramped = {.words = {program, SHORT_DEMO, "-o", "a.png"}, .file_limit = 512};
    assert_exit(run_program(*state, cramped), 1, "a.png");
    assert_string_equal(folder_read(*state, "a.png", NULL), "precious");
    assert_int_equal(folder_count(*state), 1);
}

int main(void)
{
    set_variable("DISPLAY", NULL);
    set_variable("WAYLAND_DISPLAY", NULL);
    /* macOS and Windows always have a display, unless SDL is told to use none. */
    set_variable("SDL_VIDEODRIVER", ALWAYS_HAS_DISPLAY ? "dummy" : NULL);
    const struct CMUnitTest once[] = {cmocka_unit_test(the_build_lists_every_game)};
    const struct CMUnitTest tests[] = {
        folder_test(help_lists_the_options_and_the_controls),
        folder_test(wrong_options_are_named),
        folder_test(without_a_display_it_points_to_the_demo),
        folder_test(one_seed_gives_one_picture),
        folder_test(any_shape_of_picture_will_do),
        folder_test(an_output_that_cannot_be_written_is_a_failure),
        folder_test(a_write_that_is_cut_short_keeps_the_old_file),
    };
    int failures = cmocka_run_group_tests(once, NULL, NULL);
    for (size_t i = 0; i < VELO_COUNT(names); i++) {
        name = names[i];
        snprintf(program, sizeof program, "%s/examples/games/%s", BUILD_ROOT, name);
        print_message("%s\n", name);
        failures += cmocka_run_group_tests_name(name, tests, NULL, NULL);
    }
    return failures;
}
