/* The program that a checker is linked into. It runs one step of steps.h. */
#include "grader/steps.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>

/* A timer of the processor's time, unlike a clock, does not fail a student on a busy machine. */
void grader_limit_time(double seconds)
{
    const long microseconds = (long)(seconds * 1e6);
    const struct itimerval timer = {.it_value = {microseconds / 1000000, microseconds % 1000000}};
    setitimer(ITIMER_PROF, &timer, NULL);
}

/* Keeps a runaway function from filling the disk. */
static void limit_files(void)
{
    const rlim_t bytes = 16 << 20;
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
}

int main(int argc, char **argv)
{
    const char *step = argc > 1 ? argv[1] : "";
    limit_files();
    if (strcmp(step, "describe") == 0) {
        grader_describe();
    } else if (strcmp(step, "cases") == 0 && argc == 3) {
        grader_make_cases(strtoull(argv[2], NULL, 10));
    } else if (strcmp(step, "answer") == 0 && argc == 4) {
        grader_answer(atoi(argv[2]), atoi(argv[3]));
    } else if (strcmp(step, "judge") == 0) {
        grader_judge();
    } else if (strcmp(step, "draw") == 0 && argc == 3) {
        grader_draw(argv[2]);
    } else if (strcmp(step, "compare") == 0) {
        grader_compare(argv[2]);
    } else {
        fprintf(stderr, "This program is a part of ./dev grade. Please run that.\n");
        return 2;
    }
    return 0;
}
