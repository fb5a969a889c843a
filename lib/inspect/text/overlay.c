/* Drawing boxes, lines and images over a picture. */
#include "inspect/text/ink.h"

#include <velo/overlay.h>

/* Antialiasing: coverage falls from 1 to 0 over one pixel, and is one half on the edge. */
static int coverage_at(double distance_outside)
{
    return (int)(255 * velo_clamp((float)(0.5 - distance_outside), 0, 1) + 0.5f);
}

/* How far a pixel's centre lies beyond the span from low to high. */
static double beyond(int pixel, double low, double high)
{
    return fmax(fmax(low - (pixel + 0.5), pixel + 0.5 - high), 0);
}

/* A rounded box is all that lies within the radius of a smaller box. */
void velo_overlay_box(velo_pixels pixels, velo_rect box, float radius, velo_color color)
{
    const velo_ink ink = velo_ink_of(color);
    const velo_rect area = velo_rect_within(pixels, box);
    const double shorter = fmin((double)box.right - box.left, (double)box.bottom - box.top);
    const double r = velo_clamp(radius, 0.5f, (float)(shorter / 2));
    for (int y = area.top; y < area.bottom; y++) {
        const double dy = beyond(y, box.top + r, box.bottom - r);
        for (int x = area.left; x < area.right; x++) {
            const double dx = dy > 0 ? beyond(x, box.left + r, box.right - r) : 0;
            velo_ink_pixel(velo_pixel_at(pixels, x, y), ink.rgba,
                           dx > 0 ? coverage_at(hypot(dx, dy) - r) : 255);
        }
    }
}

typedef struct {
    double x, y, dx, dy; /* its start, and the vector to its end */
} segment;

static double distance_from(const segment *s, double x, double y)
{
    const double square = s->dx * s->dx + s->dy * s->dy;
    const double along = square > 0 ? ((x - s->x) * s->dx + (y - s->y) * s->dy) / square : 0;
    const double t = fmin(fmax(along, 0), 1);
    const double across = x - s->x - t * s->dx, down = y - s->y - t * s->dy;
    return sqrt(across * across + down * down);
}

/* The x at which the segment reaches height y, or that of its nearer end if it does not. */
static double x_at(const segment *s, double y)
{
    return s->x + s->dx * (s->dy != 0 ? fmin(fmax((y - s->y) / s->dy, 0), 1) : y > s->y);
}

static int pixel_within(double place, int size)
{
    return (int)fmin(fmax(place, 0), size);
}

void velo_overlay_line(velo_pixels pixels, velo_vec2 from, velo_vec2 to, float width,
                       velo_color color)
{
    const segment s = {from.x, from.y, (double)to.x - from.x, (double)to.y - from.y};
    if (!velo_check_pixels(pixels, NULL) || !isfinite(s.dx + s.dy + width) || width <= 0)
        return;
    /* A line thinner than a pixel is drawn one pixel wide, and fainter. */
    color.a *= velo_min(width, 1);
    const velo_ink ink = velo_ink_of(color);
    const double radius = velo_max(width, 1) / 2.0, reach = radius + 1;

    const int bottom = pixel_within(velo_max(from.y, to.y) + reach, pixels.height);
    for (int y = pixel_within(velo_min(from.y, to.y) - reach, pixels.height); y < bottom; y++) {
        const double a = x_at(&s, y + 0.5 - reach), b = x_at(&s, y + 0.5 + reach);
        const int right = pixel_within(fmax(a, b) + reach, pixels.width);
        for (int x = pixel_within(fmin(a, b) - reach, pixels.width); x < right; x++)
            velo_ink_pixel(velo_pixel_at(pixels, x, y), ink.rgba,
                           coverage_at(distance_from(&s, x + 0.5, y + 0.5) - radius));
    }
}

void velo_overlay_picture(velo_pixels pixels, velo_rect box, velo_pixels picture)
{
    if (!velo_check_pixels(picture, NULL))
        return;
    const velo_rect area = velo_rect_within(pixels, box);
    const bool same_width = (int64_t)box.right - box.left == picture.width;
    for (int y = area.top; y < area.bottom; y++) {
        const int row = velo_nearest_texel(y, box.top, box.bottom, picture.height);
        for (int x = area.left; x < area.right; x++) {
            const int column = same_width
                                   ? x - box.left
                                   : velo_nearest_texel(x, box.left, box.right, picture.width);
            velo_ink_pixel(velo_pixel_at(pixels, x, y), velo_pixel_at(picture, column, row), 255);
        }
    }
}
