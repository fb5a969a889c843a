/* Keeping a number within bounds, sharply or smoothly. */
#ifndef GAMES_RAMP_H
#define GAMES_RAMP_H

#include <math.h>

static inline float clamped(float value, float low, float high)
{
    return fminf(fmaxf(value, low), high);
}

/* Goes from 0 at `start` to 1 at `end`, without a kink. Either of the two may be the larger. */
static inline float ramp(float start, float end, float value)
{
    const float t = clamped((value - start) / (end - start), 0, 1);
    return t * t * (3 - 2 * t);
}

#endif
