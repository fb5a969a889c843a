/* Keeps a pixel if it is strictly on the same side of all three edges. */
#include <velo/velo.h>

void velo_fill_triangle(const velo_screen_vertex corners[3], velo_rect bounds, velo_pixel_sink sink,
                        void *context)
{
    for (int y = bounds.top; y < bounds.bottom; y++) {
        for (int x = bounds.left; x < bounds.right; x++) {
            int votes = 0;
            for (int i = 0; i < 3; i++) {
                const velo_vec2 a = corners[i].pixel, b = corners[(i + 1) % 3].pixel;
                const double cross = (x + 0.5 - a.x) * (b.y - a.y) - (y + 0.5 - a.y) * (b.x - a.x);
                votes += (cross > 0) - (cross < 0);
            }
            if (votes == 3 || votes == -3)
                sink(x, y, context);
        }
    }
}
