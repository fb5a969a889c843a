/* NOLINTNEXTLINE(bugprone-reserved-identifier): this is how to ask macOS for more than POSIX. */
#define _DARWIN_C_SOURCE
#include "commands/command.h"
#include "common/terminal.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool obeys_escapes(FILE *stream)
{
    const char *kind = getenv("TERM");
    return is_terminal(stream) && kind && strcmp(kind, "dumb") != 0;
}

int terminal_columns(FILE *stream)
{
    struct winsize size;
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

void handle_interrupts(void (*handler)(int number))
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART}, before;
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN) /* nohup */
            sigaction(numbers[i], &action, NULL);
    signal(SIGPIPE, SIG_IGN);
}

void die_by(int number)
{
    signal(number, SIG_DFL);
    raise(number);
}

bool means_closed_pipe(int failure)
{
    return failure == EPIPE;
}
