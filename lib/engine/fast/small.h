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

/* ---- A short cut for painting those of plain colours (plain.c) ---- */

#define velo_fast_is_plain VARIANT(velo_fast_is_plain)
#define velo_fast_set_up_plain VARIANT(velo_fast_set_up_plain)
#define velo_fast_paint_plain VARIANT(velo_fast_paint_plain)

/* What varies evenly across the screen. `value` is that at the box's top left pixel. */
typedef struct {
    floats value, dx, dy;
} screen_plane;

enum { PLAIN_U, PLAIN_V, PLAIN_ALPHA, PLAIN_RED, PLAIN_GREEN, PLAIN_BLUE, PLAIN_VALUES };

/* A triangle in each lane. */
typedef struct {
    screen_plane b, c; /* barycentric coordinates, over the depth if there is perspective */
    ints perspective;
    floats at_a[PLAIN_VALUES], to_b[PLAIN_VALUES], to_c[PLAIN_VALUES];
    ints varying; /* the values from this one on are the same at all three vertices */
} plain_setup;

/* Whether the raster's shape can take the short cut. */
bool velo_fast_is_plain(const raster *r);

void velo_fast_set_up_plain(plain_setup *p, const raster *r, const triangles *t, const setup *s,
                            ints second_screen);
void velo_fast_paint_plain(const raster *r, const setup *s, const plain_setup *p, unsigned lane);

#endif
