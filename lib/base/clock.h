#ifndef VELO_BASE_CLOCK_H
#define VELO_BASE_CLOCK_H

#include <time.h>

/* Adds the milliseconds since *mark to *total, and moves the mark to now. */
static inline void velo_lap(double *mark, double *total)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    const double now = (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
    if (total)
        *total += now - *mark;
    *mark = now;
}

#endif
