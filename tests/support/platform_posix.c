#include "support/platform.h"

#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_START = 127 };

void find_temporary_folder(char path[VELO_PATH_SIZE])
{
    const char *chosen = getenv("TMPDIR");
    snprintf(path, VELO_PATH_SIZE, "%s", chosen && *chosen ? chosen : "/tmp");
}

bool remove_entry(const char *path)
{
    return remove(path) == 0;
}

FILE *open_scratch_file(void)
{
    FILE *file = tmpfile();
    assert_that(file, "cannot make a scratch file");
    return file;
}

void lengthen_file(const char *path, int64_t size)
{
    assert_int_equal(truncate(path, (off_t)size), 0);
}

void make_hard_link(const char *target, const char *path)
{
    assert_int_equal(link(target, path), 0);
}

void make_symbolic_link(const char *target, const char *path)
{
    assert_int_equal(symlink(target, path), 0);
}

void make_named_pipe(const char *path)
{
    assert_int_equal(mkfifo(path, 0600), 0);
}

const char *path_to_descriptor(int descriptor, const char *link)
{
    char target[32];
    snprintf(target, sizeof target, "%s/%d",
             velo_file_examine("/proc/self/fd", NULL) ? "/proc/self/fd" : "/dev/fd", descriptor);
    make_symbolic_link(target, link);
    return link;
}

void limit_file_size(size_t bytes)
{
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = bytes ? bytes : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

/* In a cross build, meson names the emulator that runs the project's programs. */
static void execute(const invocation *how)
{
    const char *words[4 + VELO_COUNT(how->words)] = {"/bin/sh", "-c",
                                                     "exec $MESON_EXE_WRAPPER \"$@\"", "sh"};
    memcpy(words + 4, how->words, sizeof how->words);
    const bool emulated = getenv("MESON_EXE_WRAPPER") && strcmp(how->words[0], "/bin/sh") != 0;
    const char *const *command = emulated ? words : how->words;
    execv(command[0], (char *const *)command);
}

static _Noreturn void become_program(const char *folder, invocation how, int out, int err)
{
    if (how.file_limit > 0)
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){how.file_limit, how.file_limit});
    /* The test runner may have left these ignored, as no shell would. */
    signal(SIGXFSZ, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    dup2(how.input, STDIN_FILENO);
    dup2(how.no_stdout ? open(folder, O_RDONLY) : out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    if (chdir(folder) == 0)
        execute(&how);
    _exit(CANNOT_START);
}

pid_t start_program_in(const char *folder, invocation how, int out, int err)
{
    const pid_t child = fork();
    if (child == 0)
        become_program(folder, how, out, err);
    assert_that(child > 0, "cannot run %s", how.words[0]);
    return child;
}

int wait_for_status(pid_t program)
{
    int ending = 0;
    assert_that(waitpid(program, &ending, 0) == program, "cannot wait for the program");
    return WIFEXITED(ending) ? WEXITSTATUS(ending) : 128 + WTERMSIG(ending);
}

void make_pipe(int ends[2])
{
    assert_int_equal(pipe(ends), 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

void set_variable(const char *name, const char *value)
{
    assert_int_equal(value ? setenv(name, value, 1) : unsetenv(name), 0);
}
