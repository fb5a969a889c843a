/* By scanlines, from the bottom row up, with slopes that are rounded to floats. */
#include <velo/velo.h>

void velo_fill_triangle(const velo_screen_vertex corners[3], velo_rect bounds, velo_pixel_sink sink,
                        void *context)
{
    if (velo_winding(corners) == 0)
        return;
    for (int y = bounds.bottom - 1; y >= bounds.top; y--) {
        float left = INFINITY, right = -INFINITY;
        for (int i = 0; i < 3; i++) {
            const velo_vec2 a = corners[i].pixel, b = corners[(i + 1) % 3].pixel;
            const velo_vec2 top = a.y < b.y ? a : b, bottom = a.y < b.y ? b : a;
            if (top.y <= y + 0.5f && y + 0.5f < bottom.y) {
                const float slope = (bottom.x - top.x) / (bottom.y - top.y);
                const float x = top.x + (y + 0.5f - top.y) * slope;
                left = fminf(left, x);
                right = fmaxf(right, x);
            }
        }
        for (int x = bounds.right - 1; x >= bounds.left; x--)
            if (left <= x + 0.5f && x + 0.5f < right)
                sink(x, y, context);
    }
}
