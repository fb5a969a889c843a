/* Counts the edges that a ray to the right crosses, but starts it at (x, y). */
#include <velo/velo.h>

void velo_fill_triangle(const velo_screen_vertex corners[3], velo_rect bounds, velo_pixel_sink sink,
                        void *context)
{
    for (int y = bounds.top; y < bounds.bottom; y++) {
        for (int x = bounds.left; x < bounds.right; x++) {
            int crossings = 0;
            for (int i = 0, j = 2; i < 3; j = i++) {
                const velo_vec2 a = corners[i].pixel, b = corners[j].pixel;
                if ((a.y > y) != (b.y > y) && x < a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y))
                    crossings++;
            }
            if (crossings == 1)
                sink(x, y, context);
        }
    }
}
