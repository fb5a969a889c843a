/* Keeps every pixel that has no negative weight. */
#include <velo/velo.h>

static float area(velo_vec2 a, velo_vec2 b, velo_vec2 c)
{
    return (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
}

void velo_fill_triangle(const velo_screen_vertex corners[3], velo_rect bounds, velo_pixel_sink sink,
                        void *context)
{
    const velo_vec2 a = corners[0].pixel, b = corners[1].pixel, c = corners[2].pixel;
    const float whole = area(a, b, c);
    for (int x = bounds.left; whole != 0 && x < bounds.right; x++) {
        for (int y = bounds.top; y < bounds.bottom; y++) {
            const velo_vec2 p = {x + 0.5f, y + 0.5f};
            if (area(p, b, c) / whole >= 0 && area(a, p, c) / whole >= 0 &&
                area(a, b, p) / whole >= 0)
                sink(x, y, context);
        }
    }
}
