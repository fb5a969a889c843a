/* Level vectors and their bearings, which run from +x toward +y. */
#ifndef JUMP_LEVEL_H
#define JUMP_LEVEL_H

#include <velo/vector.h>

#define FULL_TURN ((float)(2 * VELO_PI))
#define GOLDEN_ANGLE 2.39996f /* turns of this spread things evenly, like a sunflower's seeds */

static inline velo_vec3 level_part(velo_vec3 v)
{
    return velo_v3(v.x, v.y, 0);
}

static inline velo_vec3 level_along(float bearing, float length)
{
    return velo_v3(length * cosf(bearing), length * sinf(bearing), 0);
}

static inline float level_bearing(velo_vec3 v)
{
    return atan2f(v.y, v.x);
}

static inline float level_distance(velo_vec3 a, velo_vec3 b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

/* The shorter turn from one bearing to another; to the left if positive. */
static inline float level_turn(float from, float to)
{
    return remainderf(to - from, FULL_TURN);
}

static inline velo_vec3 raised(velo_vec3 point, float height)
{
    return velo_v3(point.x, point.y, point.z + height);
}

#endif
