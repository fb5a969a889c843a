/* Inputs that are no ordinary files, and names in them that are no ordinary names. */
#include "cli/run.h"

#include <string.h>
#include <sys/stat.h>

#define TRIANGLE_OBJ "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n"

static void assert_one_message(outcome result, int status, const char *part)
{
    assert_exit(result, status, part);
    assert_string_equal(strchr(result.err, '\n'), "\n");
}

static void a_folder_is_refused(void **state)
{
    static const char *const names[] = {"a.velo", "a.obj", "a"};
    for (size_t i = 0; i < VELO_COUNT(names); i++) {
        assert_int_equal(mkdir(folder_path(*state, names[i]), 0700), 0);
        assert_one_message(run_velo(*state, "info", names[i]), 1, "it is a folder");
    }
    assert_one_message(run_velo(*state, "diff", "a", "a"), 1, "it is a folder");
}

static void a_scene_may_come_through_a_pipe(void **state)
{
    /* The comments make it longer than a pipe holds, and than is read at a time. */
    const char *script =
        "{ yes '# a long comment' | head -n 200000; echo box; } 2>&- | \"$0\" info /dev/stdin";
    const invocation how = {.words = {"/bin/sh", "-c", script, VELO_PROGRAM}};
    assert_contains(assert_done(run_program(*state, how)).out, "\ntriangles   12\n");
}

static void a_device_without_an_end_is_refused(void **state)
{
    assert_one_message(run_velo(*state, "info", "/dev/zero"), 1, "limit of 256 MB");
}

/* Nobody writes to these pipes, so opening one would wait for ever. */
static void a_pipe_or_a_device_that_a_file_names_is_not_opened(void **state)
{
    static const char *const pipes[] = {"pipe.obj", "pipe.mtl", "pipe.png"};
    for (size_t i = 0; i < VELO_COUNT(pipes); i++)
        assert_int_equal(mkfifo(folder_path(*state, pipes[i]), 0600), 0);
    static const char *const scenes[] = {"model file=pipe.obj", "material m texture=pipe.png",
                                         "material m texture=/dev/zero"};
    for (size_t i = 0; i < VELO_COUNT(scenes); i++) {
        folder_write(*state, "a.velo", scenes[i]);
        assert_one_message(run_velo(*state, "info", "a.velo"), 1, "a.velo:1: there is no file");
    }

    folder_write(*state, "a.obj", "mtllib pipe.mtl\n" TRIANGLE_OBJ);
    assert_one_message(run_velo(*state, "info", "a.obj"), 0, "'pipe.mtl' is missing");
    folder_write(*state, "b.obj", "mtllib b.mtl\nusemtl m\n" TRIANGLE_OBJ);
    folder_write(*state, "b.mtl", "newmtl m\nmap_Kd pipe.png\n");
    assert_one_message(run_velo(*state, "info", "b.obj"), 0, "'pipe.png' is missing");
}

/* The name holds a quote, a backslash, and the codes that clear a terminal and ring its bell. */
static void names_within_files_are_escaped_or_stripped(void **state)
{
    folder_write(*state, "a.obj", "usemtl a\"\\\033[2J\a\xc2\x9bz\n" TRIANGLE_OBJ);
    const char *plain = "a\"\\?[2J??";
    const outcome json = assert_exit(run_velo(*state, "info", "a.obj", "--json"), 0, plain);
    assert_contains(json.out, "\"a\\\"\\\\\\u001b[2J\\u0007\\u009bz\"");
    const outcome text = assert_exit(run_velo(*state, "info", "a.obj"), 0, plain);
    assert_null(strpbrk(text.out, "\033\a\x9b"));
    assert_null(strpbrk(text.err, "\033\a\x9b"));

    folder_write(*state, "\033[2J.velo", SQUARE_SCENE);
    assert_contains(assert_done(run_velo(*state, "render", "\033[2J.velo")).out, "?[2J.png");
    const outcome timed = assert_done(run_velo(*state, "bench", "\033[2J.velo", "--frames", "1"));
    assert_null(strchr(timed.out, '\033'));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_folder_is_refused),
        folder_test(a_scene_may_come_through_a_pipe),
        folder_test(a_device_without_an_end_is_refused),
        folder_test(a_pipe_or_a_device_that_a_file_names_is_not_opened),
        folder_test(names_within_files_are_escaped_or_stripped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
