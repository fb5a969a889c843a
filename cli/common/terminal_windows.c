#include "common/terminal.h"

#include <errno.h>
#include <io.h>
#include <signal.h>
#include <stdlib.h>
#include <windows.h>

static void (*interrupt_handler)(int number);

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

/* isatty would say yes to NUL as well. */
bool is_terminal(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode);
}

/* A console obeys once it has been asked to. */
bool obeys_escapes(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode) &&
           SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int terminal_columns(FILE *stream)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(handle_of(stream), &screen) ? screen.dwSize.X : 0;
}

static BOOL WINAPI on_console_event(DWORD event)
{
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        return FALSE;
    interrupt_handler(SIGINT);
    return TRUE;
}

void handle_interrupts(void (*handler)(int number))
{
    interrupt_handler = handler;
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

void die_by(int number)
{
    (void)number;
    exit((int)STATUS_CONTROL_C_EXIT);
}

/* The C library has no errno of its own for a pipe that is being closed, and gives EINVAL. */
bool means_closed_pipe(int failure)
{
    return failure == EPIPE || failure == EINVAL;
}
