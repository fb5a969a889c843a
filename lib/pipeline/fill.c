/* Fill: a triangle covers a pixel if the pixel's centre is inside all three edges. */
#include "pipeline/edge_rule.h"
#include "pipeline/snap.h"

static bool covers(const velo_snapped corners[3], int winding, velo_snapped center)
{
    for (int i = 0; i < 3; i++) {
        const velo_snapped a = corners[i], b = corners[(i + 1) % 3];
        if (!velo_inside_edge(winding * velo_edge_function(a, b, center), winding * (b.y - a.y),
                              winding * (a.x - b.x)))
            return false;
    }
    return true;
}

void velo_fill_triangle(const velo_screen_vertex corners[3], velo_rect bounds, velo_pixel_sink sink,
                        void *context)
{
    const int winding = velo_winding(corners);
    velo_snapped snapped[3];
    if (winding == 0 || !velo_snap(corners, snapped))
        return;

    const velo_rect box = velo_snapped_bounds(snapped, bounds);
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            if (covers(snapped, winding, velo_pixel_center(x, y)))
                sink(x, y, context);
}
