/* A short cut for painting small triangles of plain colours on a flat screen. */
#ifndef VELO_ENGINE_FAST_PLAIN_H
#define VELO_ENGINE_FAST_PLAIN_H

#include "engine/fast/small.h"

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
    screen_plane b, c; /* those corners' weights, divided by the depth if there is perspective */
    ints perspective;
    floats at_a[PLAIN_VALUES], to_b[PLAIN_VALUES], to_c[PLAIN_VALUES];
    ints varying; /* the values from this one on are the same at all three corners */
} plain_setup;

/* Whether the raster's shape can take the short cut. */
bool velo_fast_is_plain(const raster *r);

void velo_fast_set_up_plain(plain_setup *p, const raster *r, const triangles *t, const setup *s,
                            ints second_screen);
void velo_fast_paint_plain(const raster *r, const setup *s, const plain_setup *p, unsigned lane);

#endif
