#include "common/crash.h"

#include <signal.h>
#include <windows.h>

static LPTOP_LEVEL_EXCEPTION_FILTER earlier;

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception)
{
    exit_if_assimp_crashed();
    return earlier ? earlier(exception) : EXCEPTION_CONTINUE_SEARCH;
}

/* If this returns, abort goes on to end the program. */
static void on_abort(int number)
{
    (void)number;
    exit_if_assimp_crashed(); /* NOLINT(bugprone-signal-handler): it is written for handlers. */
}

void catch_crashes_in_assimp(void)
{
    /* After a stack overflow, the handler has this much stack left. */
    ULONG spare_stack = 1 << 16;
    SetThreadStackGuarantee(&spare_stack);
    earlier = SetUnhandledExceptionFilter(on_exception);
    signal(SIGABRT, on_abort);
}
