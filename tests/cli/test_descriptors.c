/* Outputs that lead to an open descriptor, as /dev/stdout does. */
#include "cli/run.h"

#include <string.h>
#include <unistd.h>

/* Runs `velo render a.velo OPTION -o OUTPUT >> NAME`, and returns its status. */
static int render_appending(temp_folder *folder, const char *option, const char *output,
                            const char *name)
{
    FILE *out = velo_file_open(folder_path(folder, name), "ab"), *err = open_scratch_file();
    assert_that(out, "cannot open %s", name);
    fseek(out, 0, SEEK_END);
    const invocation how = {.words = {VELO_PROGRAM, "render", "a.velo", option, "-o", output}};
    const int status = wait_for_status(start_program(folder, how, fileno(out), fileno(err)));
    fclose(out);
    fclose(err);
    return status;
}

/* What is appended must be what the same command writes to a file of that name. */
static void check_appends(temp_folder *folder, const char *option, const char *name,
                          const char *output)
{
    folder_write(folder, "a.velo", SQUARE_SCENE);
    assert_done(run_velo(folder, "render", "a.velo", option, "-o", name));
    size_t size, log_size;
    const char *expected = folder_read(folder, name, &size);

    folder_write(folder, "log", "earlier");
    for (int run = 0; run < 2; run++)
        assert_int_equal(render_appending(folder, option, output, "log"), 0);
    const char *log = folder_read(folder, "log", &log_size);
    assert_int_equal(log_size, strlen("earlier") + 2 * size);
    assert_memory_equal(log, "earlier", strlen("earlier"));
    assert_memory_equal(log + strlen("earlier"), expected, size);
    assert_memory_equal(log + strlen("earlier") + size, expected, size);
}

static void a_picture_is_added_to_a_redirected_file(void **state)
{
    const char *output = path_to_descriptor(1, folder_path(*state, "stdout"));
    check_appends(*state, "--samples=1", "a.png", output);
}

static void a_film_is_added_to_a_redirected_file(void **state)
{
    check_appends(*state, "--frames=1", "a.y4m", "-");
    path_to_descriptor(1, folder_path(*state, "stdout"));
    make_symbolic_link("stdout", folder_path(*state, "second-link.y4m"));
    check_appends(*state, "--frames=1", "a.y4m", "second-link.y4m");
}

/* As in `{ echo before; velo ...; echo after; } > log`, where nothing is in the mode of appending.
 */
static void the_descriptor_moves_on_past_the_picture(void **state)
{
    const char *output = path_to_descriptor(STDERR_FILENO, folder_path(*state, "stderr"));
    folder_write(*state, "a.velo", SQUARE_SCENE);
    FILE *log = velo_file_open(folder_path(*state, "log"), "wb");
    assert_that(log, "cannot make the log");
    assert_int_equal(write(fileno(log), "before", 6), 6);
    const invocation how = {.words = {VELO_PROGRAM, "render", "a.velo", "-o", output}};
    assert_int_equal(wait_for_status(start_program(*state, how, STDOUT_FILENO, fileno(log))), 0);
    assert_int_equal(write(fileno(log), "after", 5), 5);
    fclose(log);

    size_t size;
    const char *bytes = folder_read(*state, "log", &size);
    assert_memory_equal(bytes, "before\x89PNG", 10);
    assert_string_equal(bytes + size - 13, "IEND\xae\x42\x60\x82"
                                           "after");
}

static void writes_into_a_pipe(void **state)
{
    folder_write(*state, "a.velo", SQUARE_SCENE);
    const char *output = path_to_descriptor(1, folder_path(*state, "any.name"));
    int ends[2];
    make_pipe(ends);
    const invocation how = {.words = {VELO_PROGRAM, "render", "a.velo", "-o", output}};
    const pid_t program = start_program(*state, how, ends[1], STDERR_FILENO);
    close(ends[1]);
    char bytes[4096];
    FILE *stream = fdopen(ends[0], "rb");
    folder_write_bytes(*state, "piped.png", bytes, fread(bytes, 1, sizeof bytes, stream));
    fclose(stream);
    assert_int_equal(wait_for_status(program), 0);
    assert_int_equal(rgba_in_file(*state, "piped.png", 4, 4), 0xff0000ff);
}

static void a_descriptor_that_is_closed_or_is_the_input_is_refused(void **state)
{
    const char *closed = path_to_descriptor(99, folder_path(*state, "closed"));
    folder_write(*state, "a.velo", SQUARE_SCENE);
    assert_exit(run_velo(*state, "render", "a.velo", "-o", closed), 1, "is not open");

    const char *output = path_to_descriptor(1, folder_path(*state, "stdout"));
    assert_int_equal(render_appending(*state, "--samples=1", output, "a.velo"), 1);
    assert_int_equal(render_appending(*state, "--frames=1", "-", "a.velo"), 1);
    assert_string_equal(folder_read(*state, "a.velo", NULL), SQUARE_SCENE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(a_picture_is_added_to_a_redirected_file),
        folder_test(a_film_is_added_to_a_redirected_file),
        folder_test(the_descriptor_moves_on_past_the_picture),
        folder_test(writes_into_a_pipe),
        folder_test(a_descriptor_that_is_closed_or_is_the_input_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
