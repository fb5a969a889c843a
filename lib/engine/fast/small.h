/* Small triangles on a flat screen, set up one to a SIMD lane. */
#ifndef VELO_ENGINE_FAST_SMALL_H
#define VELO_ENGINE_FAST_SMALL_H

#include "engine/fast/geometry.h"

/* Edge functions, not negative inside. `value` is taken at the box's top left pixel. */
typedef struct {
    ints value, dx, dy;
} edges;

typedef struct {
    ints left, top, right, bottom; /* the box, within the layer */
    edges edge[3];
    floats nearness, nearness_dx, nearness_dy, lowest, highest;
    ints id;
} setup;

/* The rows that each column of blocks needs, a lane to a column. An edge lets in the most at one of
 * a block's two ends, and that gives a first or a last row. */
INLINE void trim_columns(const setup *s, unsigned lane, int offset, ints *first, ints *end)
{
    const ints starts = lane_numbers() * LANES + offset;
    floats low = splat(0), high = splat(s->bottom[lane] - s->top[lane]);
    for (int i = 0; i < 3; i++) {
        const int dx = s->edge[i].dx[lane];
        const floats dy = splat(s->edge[i].dy[lane]);
        const ints best = s->edge[i].value[lane] + dx * (starts + (dx > 0 ? LANES - 1 : 0));
        const floats row = -to_floats(best) / dy;
        low = choose(dy > 0, most(low, row + 0.99f), low);
        high = choose(dy < 0, least(high, row + 1.01f), high);
    }
    *first = truncated(low);
    *end = truncated(high);
}

#endif
