#include "bench.h"

#include <stdarg.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

void give_up(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    exit(1);
}

void insist(const velo_error *error)
{
    if (error->code != VELO_OK)
        give_up("%s", error->message);
}

static pid_t start_child(void)
{
    fflush(stdout); /* or the child would print it again */
    return fork();
}

static bool succeeds(pid_t child)
{
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child)
        give_up("cannot run a child process");
    if (WIFSIGNALED(status))
        fprintf(stderr, "bench: a measurement was ended by signal %d\n", WTERMSIG(status));
    return status == 0;
}

bool run_apart(void (*job)(void))
{
    const pid_t child = start_child();
    if (child == 0) {
        job();
        exit(0);
    }
    return succeeds(child);
}

void ask_apart(void (*job)(void *context), void *context, size_t size)
{
    int ends[2];
    if (pipe(ends) != 0)
        give_up("cannot make a pipe");
    const pid_t child = start_child();
    if (child == 0) {
        job(context);
        _exit(write(ends[1], context, size) != (ssize_t)size);
    }
    if (!succeeds(child) || read(ends[0], context, size) != (ssize_t)size)
        give_up("a child process gave no answer");
    close(ends[0]);
    close(ends[1]);
}

double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return usage.ru_maxrss / 1e6;
#else
    return usage.ru_maxrss * 1024.0 / 1e6;
#endif
}
