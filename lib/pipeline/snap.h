/* On a flat screen, coverage is decided in whole numbers, where nothing is rounded. */
#ifndef VELO_PIPELINE_SNAP_H
#define VELO_PIPELINE_SNAP_H

#include "math/rect.h"

/* Corners are snapped to a grid this much finer than the pixels. */
enum { VELO_SUBPIXEL_BITS = 8, VELO_SUBPIXELS = 1 << VELO_SUBPIXEL_BITS };

typedef struct {
    int64_t x, y;
} velo_snapped;

/* Returns false if a corner is so far out that products would overflow, or is not a number. */
static inline bool velo_snap(const velo_screen_vertex corners[3], velo_snapped snapped[3])
{
    for (int i = 0; i < 3; i++) {
        const velo_vec2 pixel = corners[i].pixel;
        if (!(fabsf(pixel.x) < 1e6f && fabsf(pixel.y) < 1e6f))
            return false;
        snapped[i] =
            (velo_snapped){lrintf(pixel.x * VELO_SUBPIXELS), lrintf(pixel.y * VELO_SUBPIXELS)};
    }
    return true;
}

static inline velo_snapped velo_pixel_center(int x, int y)
{
    return (velo_snapped){(int64_t)x * VELO_SUBPIXELS + VELO_SUBPIXELS / 2,
                          (int64_t)y * VELO_SUBPIXELS + VELO_SUBPIXELS / 2};
}

/* The edge function: twice the area of triangle a, b, p, positive if it runs counter-clockwise. */
static inline int64_t velo_edge_function(velo_snapped a, velo_snapped b, velo_snapped p)
{
    return (b.y - a.y) * (p.x - a.x) - (b.x - a.x) * (p.y - a.y);
}

/* The pixels within `bounds` whose centres lie in the box round the corners. By the top-left
 * rule, its right and bottom sides do not count. */
static inline velo_rect velo_snapped_bounds(const velo_snapped corners[3], velo_rect bounds)
{
    velo_rect box = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (int i = 0; i < 3; i++) {
        const int half = VELO_SUBPIXELS / 2, x = (int)corners[i].x, y = (int)corners[i].y;
        box.left = velo_min_int(box.left, (x + half - 1) >> VELO_SUBPIXEL_BITS);
        box.top = velo_min_int(box.top, (y + half - 1) >> VELO_SUBPIXEL_BITS);
        box.right = velo_max_int(box.right, (x + half - 1) >> VELO_SUBPIXEL_BITS);
        box.bottom = velo_max_int(box.bottom, (y + half - 1) >> VELO_SUBPIXEL_BITS);
    }
    return velo_rect_overlap(box, bounds);
}

#endif
