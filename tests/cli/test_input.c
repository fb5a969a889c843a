/* Inputs that are no ordinary files, and names in them that are no ordinary names. */
#include "cli/run.h"

#include <pthread.h>
#include <string.h>
#include <unistd.h>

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
        assert_true(velo_folder_make(folder_path(*state, names[i])));
        assert_one_message(run_velo(*state, "info", names[i]), 1, "it is a folder");
    }
    assert_one_message(run_velo(*state, "diff", "a", "a"), 1, "it is a folder");
}

/* The comments make it longer than a pipe holds, and than is read at a time. */
static void *write_long_scene(void *stream)
{
    for (int i = 0; i < 200000; i++)
        fputs("# a long comment\n", stream);
    fputs("box\n", stream);
    fclose(stream);
    return NULL;
}

static void a_scene_may_come_through_a_pipe(void **state)
{
    int ends[2];
    make_pipe(ends);
    pthread_t writer;
    assert_int_equal(pthread_create(&writer, NULL, write_long_scene, fdopen(ends[1], "wb")), 0);
    const invocation how = {.words = {VELO_PROGRAM, "info", "/dev/stdin"}, .input = ends[0]};
    assert_contains(assert_done(run_program(*state, how)).out, "\ntriangles   12\n");
    pthread_join(writer, NULL);
    close(ends[0]);
}

static void a_device_without_an_end_is_refused(void **state)
{
    if (!velo_file_examine("/dev/zero", NULL))
        skip(); /* Windows has no such device. */
    assert_one_message(run_velo(*state, "info", "/dev/zero"), 1, "limit of 256 MB");
}

/* Nobody writes to these pipes, so opening one would wait for ever. */
static void a_pipe_or_a_device_that_a_file_names_is_not_opened(void **state)
{
    static const char *const pipes[] = {"pipe.obj", "pipe.mtl", "pipe.png"};
    for (size_t i = 0; i < VELO_COUNT(pipes); i++)
        make_named_pipe(folder_path(*state, pipes[i]));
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
}

/* The code is the one-character form of ESC [, since Windows allows no ESC in a name. */
static void names_of_files_are_stripped(void **state)
{
    const char *name = "\302\2332J.velo";
    folder_write(*state, name, SQUARE_SCENE);
    assert_contains(assert_done(run_velo(*state, "render", name)).out, "?2J.png");
    const outcome timed = assert_done(run_velo(*state, "bench", name, "--frames", "1"));
    assert_null(strchr(timed.out, '\233'));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_folder_is_refused),
        folder_test(a_scene_may_come_through_a_pipe),
        folder_test(a_device_without_an_end_is_refused),
        folder_test(a_pipe_or_a_device_that_a_file_names_is_not_opened),
        folder_test(names_within_files_are_escaped_or_stripped),
        folder_test(names_of_files_are_stripped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
