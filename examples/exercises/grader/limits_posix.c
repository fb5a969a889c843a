#include "grader/steps.h"

#include <sys/resource.h>
#include <sys/time.h>

/* A timer of the processor's time, unlike a clock, does not fail a student on a busy machine. */
void grader_limit_time(double seconds)
{
    const long microseconds = (long)(seconds * 1e6);
    const struct itimerval timer = {.it_value = {microseconds / 1000000, microseconds % 1000000}};
    setitimer(ITIMER_PROF, &timer, NULL);
}

void grader_begin_limits(size_t bytes)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
}
