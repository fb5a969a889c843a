/* The pond is an ellipse about the origin, in the plane z = 0. Lengths are in the pixels of a view
 * from straight above, and speeds in pixels a step. */
#ifndef SPRING_WATER_SHORE_H
#define SPRING_WATER_SHORE_H

#include <velo/vector.h>

enum { POND_HALF_WIDTH = 576, POND_HALF_DEPTH = 384 };

#define FULL_TURN (2 * (float)VELO_PI)

/* 0 in the middle of the pond, and 1 on the shore. */
static inline float shore_reach(velo_vec3 place)
{
    const float x = place.x / POND_HALF_WIDTH, y = place.y / POND_HALF_DEPTH;
    return sqrtf(x * x + y * y);
}

static inline velo_vec3 shore_place(float angle, float reach)
{
    return velo_v3(reach * POND_HALF_WIDTH * cosf(angle), reach * POND_HALF_DEPTH * sinf(angle), 0);
}

#endif
