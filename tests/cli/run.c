#include "cli/run.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_START = 127 };

static _Noreturn void become_program(const char *folder, invocation how, int out, int err)
{
    if (how.file_limit > 0) {
        /* The test runner may have left this signal ignored, as no shell would. */
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){how.file_limit, how.file_limit});
    }
    signal(SIGINT, SIG_DFL);
    dup2(how.no_stdout ? open(folder, O_RDONLY) : out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    if (chdir(folder) == 0)
        execv(how.words[0], (char *const *)how.words);
    _exit(CANNOT_START);
}

static void read_and_close(FILE *file, char *text, size_t size)
{
    rewind(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

void read_text(const char *path, char *text, size_t size)
{
    FILE *file = fopen(path, "r");
    assert_that(file, "cannot open %s", path);
    read_and_close(file, text, size);
}

pid_t start_program(temp_folder *folder, invocation how, int out, int err)
{
    const char *path = folder_path(folder, "");
    const pid_t child = fork();
    if (child == 0)
        become_program(path, how, out, err);
    assert_that(child > 0, "cannot run %s", how.words[0]);
    return child;
}

int wait_for_status(pid_t program)
{
    int ending = 0;
    assert_that(waitpid(program, &ending, 0) == program, "cannot wait for the program");
    return WIFEXITED(ending) ? WEXITSTATUS(ending) : 128 + WTERMSIG(ending);
}

outcome run_program(temp_folder *folder, invocation how)
{
    FILE *out = tmpfile(), *err = tmpfile();
    assert_that(out && err, "cannot make files for the program's output");
    outcome result = {.status =
                          wait_for_status(start_program(folder, how, fileno(out), fileno(err)))};
    read_and_close(out, result.out, sizeof result.out);
    read_and_close(err, result.err, sizeof result.err);
    return result;
}

outcome check_exit(source_line where, outcome result, int status, const char *part)
{
    if (result.status != status || (!part && result.err[0]))
        fail_at(where, "status %d (expected %d), and: %s", result.status, status, result.err);
    if (part)
        check_contains(where, result.err, part);
    return result;
}

velo_image *open_picture(const char *path)
{
    velo_error error = {0};
    velo_image *image = velo_image_load(path, &error);
    assert_ok(&error);
    return image;
}

uint32_t rgba_at(velo_pixels pixels, int x, int y)
{
    assert_that(x < pixels.width && y < pixels.height, "there is no pixel %d,%d", x, y);
    const uint8_t *p = pixels.rgba + (size_t)y * pixels.stride + 4 * (size_t)x;
    return (uint32_t)p[0] << 24 | p[1] << 16 | p[2] << 8 | p[3];
}

uint32_t rgba_in_file(temp_folder *folder, const char *name, int x, int y)
{
    velo_image *image = open_picture(folder_path(folder, name));
    const uint32_t rgba = rgba_at(velo_image_pixels(image), x, y);
    velo_image_free(image);
    return rgba;
}
