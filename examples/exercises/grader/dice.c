#include "grader/exercise.h"

/* SplitMix64, which gives the same numbers everywhere, as rand() does not. */
static uint64_t roll(dice *d)
{
    uint64_t z = d->state += 0x9e3779b97f4a7c15u;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9u;
    z = (z ^ z >> 27) * 0x94d049bb133111ebu;
    return z ^ z >> 31;
}

int dice_int(dice *d, int low, int high)
{
    return low + (int)(roll(d) % (uint64_t)(high - low + 1));
}

float dice_number(dice *d, float low, float high)
{
    static const float steps_to_a_unit[LEVELS] = {1, 1, 4, 100};
    if (high <= low)
        return low;
    float steps = steps_to_a_unit[d->level];
    while (ceilf(low * steps) >= floorf(high * steps))
        steps *= 2;
    return (float)dice_int(d, (int)ceilf(low * steps), (int)floorf(high * steps)) / steps;
}

velo_vec3 dice_point(dice *d, float reach)
{
    /* One statement each, because compilers differ in the order of a call's arguments. */
    const float x = dice_number(d, -reach, reach);
    const float y = dice_number(d, -reach, reach);
    const float z = dice_number(d, -reach, reach);
    return velo_v3(x, y, z);
}

velo_vec3 dice_direction(dice *d, float reach)
{
    velo_vec3 direction = dice_point(d, reach);
    while (velo_vec3_length(direction) < reach / 4)
        direction = dice_point(d, reach);
    return direction;
}
