/* Windows has no such limits for a program to set on itself, so a thread keeps watch. */
#include "grader/steps.h"

#include <stdatomic.h>
#include <windows.h>

enum { MS_BETWEEN_LOOKS = 20, TICKS_TO_A_SECOND = 10000000 };

static _Atomic uint64_t last_tick = UINT64_MAX;
static int64_t most_bytes;

static uint64_t ticks_in(FILETIME time)
{
    return (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
}

/* The processor's time, unlike a clock, does not fail a student on a busy machine. */
static uint64_t ticks_used(void)
{
    FILETIME started, ended, in_kernel, in_program;
    GetProcessTimes(GetCurrentProcess(), &started, &ended, &in_kernel, &in_program);
    return ticks_in(in_kernel) + ticks_in(in_program);
}

static bool has_printed_too_much(void)
{
    LARGE_INTEGER size;
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    return GetFileType(output) == FILE_TYPE_DISK && GetFileSizeEx(output, &size) &&
           size.QuadPart > most_bytes;
}

static DWORD WINAPI keep_watch(void *unused)
{
    (void)unused;
    while (ticks_used() <= last_tick && !has_printed_too_much())
        Sleep(MS_BETWEEN_LOOKS);
    return TerminateProcess(GetCurrentProcess(), STATUS_TIMEOUT);
}

void grader_limit_time(double seconds)
{
    last_tick = ticks_used() + (uint64_t)(seconds * TICKS_TO_A_SECOND);
}

void grader_begin_limits(size_t bytes)
{
    SetErrorMode(SEM_NOGPFAULTERRORBOX); /* A crash is then neither shown nor recorded. */
    most_bytes = (int64_t)bytes;
    CloseHandle(CreateThread(NULL, 0, keep_watch, NULL, 0, NULL));
}
