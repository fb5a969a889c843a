/* A filter reads past a chart's edge. If it found black there, every edge would show as a seam. */
#include "image/image.h"
#include "render/bake/atlas.h"

#include <string.h>

static int squared_distance(velo_source source, int x, int y)
{
    return (source.x - x) * (source.x - x) + (source.y - y) * (source.y - y);
}

/* Goes through the cell forward (step 1) or backward (-1). Each texel takes over the source of a
 * neighbour that came before it, if that is nearer than its own. */
static void sweep(velo_source *sources, int stride, velo_rect cell, int step)
{
    static const int before[4][2] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}};
    const int width = cell.right - cell.left, count = width * (cell.bottom - cell.top);
    for (int i = step > 0 ? 0 : count - 1; i >= 0 && i < count; i += step) {
        const int x = cell.left + i % width, y = cell.top + i / width;
        velo_source *own = &sources[y * stride + x];
        for (int k = 0; k < 4 && squared_distance(*own, x, y) > 0; k++) {
            const int u = x - step * before[k][0], v = y - step * before[k][1];
            if (u >= cell.left && u < cell.right && v >= cell.top && v < cell.bottom &&
                squared_distance(sources[v * stride + u], x, y) < squared_distance(*own, x, y))
                *own = sources[v * stride + u];
        }
    }
}

void velo_fill_gutter(velo_pixels pixels, velo_source *sources, velo_rect cell)
{
    sweep(sources, pixels.width, cell, 1);
    sweep(sources, pixels.width, cell, -1);
    for (int y = cell.top; y < cell.bottom; y++) {
        for (int x = cell.left; x < cell.right; x++) {
            const velo_source from = sources[y * pixels.width + x];
            if (from.x >= 0)
                memmove(velo_pixel_at(pixels, x, y), velo_pixel_at(pixels, from.x, from.y), 4);
        }
    }
}
