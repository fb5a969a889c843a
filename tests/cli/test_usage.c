/* Help, and command lines that make no sense. */
#include "cli/run.h"

#include <stdio.h>
#include <string.h>

static const char *const commands[] = {"render", "info", "diff"};
enum { COMMAND_COUNT = sizeof commands / sizeof commands[0] };

static void prints_the_library_version(void **state)
{
    char expected[64];
    snprintf(expected, sizeof expected, "velo %s\n", velo_version());
    assert_string_equal(assert_done(run_velo(*state, "--version")).out, expected);
    assert_string_equal(assert_done(run_velo(*state, "render", "--version")).out, expected);
}

static void assert_fits_a_terminal(const char *text)
{
    for (const char *line = text; *line; line += strcspn(line, "\n") + 1)
        assert_that(strcspn(line, "\n") <= 80, "this line is too long: %.100s", line);
}

static void every_command_has_help_with_examples(void **state)
{
    const outcome overview = assert_done(run_velo(*state, "--help"));
    assert_fits_a_terminal(overview.out);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        assert_contains(overview.out, commands[i]);
        const outcome help = assert_done(run_velo(*state, commands[i], "--help"));
        assert_contains(help.out, "Examples:\n  velo ");
        assert_fits_a_terminal(help.out);
        assert_string_equal(assert_done(run_velo(*state, commands[i], "-h")).out, help.out);
        assert_string_equal(assert_done(run_velo(*state, "help", commands[i])).out, help.out);
    }
}

static void the_manual_has_every_option(void **state)
{
    static char manual[65536];
    read_text(SOURCE_ROOT "/docs/command.md", manual, sizeof manual);

    for (int i = 0; i < COMMAND_COUNT; i++) {
        const outcome help = assert_done(run_velo(*state, commands[i], "--help"));
        for (const char *at = strstr(help.out, "--"); at; at = strstr(at + 2, "--")) {
            char option[32];
            assert_int_equal(sscanf(at, "%31[a-z-]", option), 1);
            assert_contains(manual, option);
        }
    }
}

static void refuses_wrong_usage_with_a_remedy(void **state)
{
    static const struct {
        const char *words[4], *message;
    } cases[] = {
        {{NULL}, "Usage: velo"},
        {{"rendre"}, "no command 'rendre'; did you mean 'render'?"},
        {{"help", "INFO"}, "did you mean 'info'?"},
        {{"bake"}, "no command 'bake'\n"},
        {{"a.velo"}, "did you mean 'velo render a.velo'?"},
        {{"--verison"}, "did you mean '--version'?"},
        {{"render"}, "render needs the file INPUT"},
        {{"diff", "a.png"}, "diff needs the file B.png"},
        {{"render", "a.velo", "b.png"}, "'b.png' is one file too many"},
        {{"render", "a.velo", "--szie=8x8"}, "did you mean '--size'?"},
        {{"render", "a.velo", "-size", "8x8"}, "no option '-size'; did you mean '--size'?"},
        {{"render", "a.velo", "--s", "4"}, "more than one option"},
        {{"render", "a.velo", "--transp"}, "short for an option; spell it out"},
        {{"render", "a.velo", "--out=b.png"}, "spell it out"},
        {{"diff", "a.png", "--tol", "2"}, "spell it out"},
        {{"view", "--panel", "Outsid"}, "did you mean 'outside'?"},
        {{"render", "a.velo", "--json"}, "no option '--json'\n"},
        {{"render", "a.velo", "-o"}, "--output needs a value"},
        {{"render", "a.velo", "--output="}, "--output needs the name of a file"},
        {{"render", "a.velo", "-o", "-"}, "/dev/stdout"},
        {{"render", "a.velo", "-o", "b.JPG"}, "try 'b.png'"},
        {{"render", "a.velo", "--transparent=no"}, "--transparent takes no value"},
        {{"render", "a.velo", "--engine", "\033[2J"}, "fast or reference, not '?[2J'"},
        {{"render", "a.velo", "--projection", "cylindircal"}, "did you mean 'cylindrical'?"},
        {{"render", "a.velo", "--samples", "8"}, "must be 1, 4 or 16, not '8'"},
    };
    folder_write(*state, "a.velo", SQUARE_SCENE);
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const char *const *w = cases[i].words;
        const outcome result = run_velo(*state, w[0], w[1], w[2], w[3]);
        assert_exit(result, 2, cases[i].message);
        assert_contains(result.err, "--help");
        assert_string_equal(result.out, "");
    }
    assert_int_equal(folder_count(*state), 1);
}

static void refuses_numbers_that_make_no_sense(void **state)
{
    static const char *const cases[][10] = {
        {"--size", "", "800", "800x", "x600", "8x8x8", "0x8", "8x-8", "32769x1", "4294967304x8"},
        {"--fov", "", "wide", "0", "-60", "361", "nan", "inf", "60,5", "60 near=2"},
        {"--threads", "", "two", "-1", "257", "1.5", "2 ", "0x2", "4294967297", "1e1"},
    };
    for (size_t option = 0; option < sizeof cases / sizeof cases[0]; option++) {
        const char *const *row = cases[option];
        for (int i = 1; i < 10; i++)
            assert_exit(run_velo(*state, "render", "a.velo", row[0], row[i]), 2, row[0]);
    }
}

static void a_double_dash_ends_the_options(void **state)
{
    folder_write(*state, "--odd.velo", SQUARE_SCENE);
    assert_done(run_velo(*state, "render", "-oout.png", "--", "--odd.velo"));
    assert_int_equal(rgba_in_file(*state, "out.png", 4, 4), 0xff0000ff);
}

static void notices_that_stdout_cannot_be_written(void **state)
{
    const invocation how = {.words = {VELO_PROGRAM, "--help"}, .no_stdout = true};
    assert_exit(run_program(*state, how), 1, "cannot write to standard output");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(prints_the_library_version),
        folder_test(every_command_has_help_with_examples),
        folder_test(the_manual_has_every_option),
        folder_test(refuses_wrong_usage_with_a_remedy),
        folder_test(refuses_numbers_that_make_no_sense),
        folder_test(a_double_dash_ends_the_options),
        folder_test(notices_that_stdout_cannot_be_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
