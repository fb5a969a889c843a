#include "common/crash.h"

#include "commands/command.h"

#include <signal.h>
#include <stddef.h>

static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};

/* A sanitizer has handlers of its own, which must hear of velo's crashes. */
static struct sigaction earlier[COUNT_OF(signals)];

/* A fault happens again when this returns. A signal that was sent has to be sent again. */
static void on_crash(int number, siginfo_t *facts, void *context)
{
    (void)context;
    exit_if_assimp_crashed();
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &earlier[i], NULL);
    if (number == SIGABRT || number == SIGTRAP || facts->si_code <= 0 || facts->si_code == SI_USER)
        raise(number);
}

void catch_crashes_in_assimp(void)
{
    /* After a stack overflow, the handler needs a stack of its own. */
    static char spare_stack[1 << 17];
    stack_t current;
    if (sigaltstack(NULL, &current) == 0 && current.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);

    struct sigaction action = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(signals); i++)
        sigaction(signals[i], &action, &earlier[i]);
}
