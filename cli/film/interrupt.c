#include "interrupt.h"
#include "../command.h"

#include <signal.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

static atomic_int caught;
static atomic_long caught_at;
static const char *_Atomic unfinished;

static void die_by(int number)
{
    signal(number, SIG_DFL);
    raise(number);
}

/* Programs such as timeout send their signal twice in a row, which is not impatience. */
static void on_signal(int number)
{
    const long now = (long)time(NULL);
    if (!caught) {
        caught_at = now;
        caught = number;
    } else if (now - caught_at > 1) {
        const char *path = unfinished;
        if (path)
            unlink(path);
        die_by(number);
    }
}

void catch_interrupts(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART}, before;
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN) /* nohup */
            sigaction(numbers[i], &action, NULL);
    signal(SIGPIPE, SIG_IGN);
}

bool was_interrupted(void)
{
    return caught != 0;
}

void remove_if_killed(const char *path)
{
    unfinished = path;
}

void pass_on_interrupt(void)
{
    if (caught)
        die_by(caught);
}
