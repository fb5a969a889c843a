#include "common/diagram.h"

static const float thin = 1, plain = 1.8f, bold = 4;

diagram diagram_in(velo_pixels pane, velo_extent shown)
{
    const float scale = fminf((float)pane.width / (shown.right - shown.left),
                              (float)pane.height / (shown.top - shown.bottom));
    const velo_vec2 origin = {((float)pane.width - scale * (shown.left + shown.right)) / 2,
                              ((float)pane.height + scale * (shown.bottom + shown.top)) / 2};
    return (diagram){pane, origin, scale};
}

velo_vec2 diagram_pixel(const diagram *d, velo_vec2 point)
{
    return velo_v2(d->origin.x + d->scale * point.x, d->origin.y - d->scale * point.y);
}

static void stroke(const diagram *d, velo_vec2 from, velo_vec2 to, float width, uint32_t color)
{
    velo_overlay_line(d->pixels, diagram_pixel(d, from), diagram_pixel(d, to), width,
                      velo_color_hex(color));
}

void diagram_line(const diagram *d, velo_vec2 from, velo_vec2 to, uint32_t color)
{
    stroke(d, from, to, plain, color);
}

void diagram_thin_line(const diagram *d, velo_vec2 from, velo_vec2 to, uint32_t color)
{
    stroke(d, from, to, thin, color);
}

void diagram_bold_line(const diagram *d, velo_vec2 from, velo_vec2 to, uint32_t color)
{
    stroke(d, from, to, bold, color);
}

/* The point at an angle and a distance from another. */
static velo_vec2 toward(velo_vec2 from, float angle, float distance)
{
    return velo_v2(from.x + distance * cosf(angle), from.y + distance * sinf(angle));
}

static float angle_of(velo_vec2 from, velo_vec2 to)
{
    return atan2f(to.y - from.y, to.x - from.x);
}

void diagram_dashes(const diagram *d, velo_vec2 from, velo_vec2 to, uint32_t color)
{
    const float length = hypotf(to.x - from.x, to.y - from.y), period = 10 / d->scale,
                angle = angle_of(from, to);
    for (int i = 0; (float)i * period < length; i++)
        stroke(d, toward(from, angle, (float)i * period),
               toward(from, angle, fminf(((float)i + 0.5f) * period, length)), 1.3f, color);
}

void diagram_arrow(const diagram *d, velo_vec2 from, velo_vec2 to, uint32_t color)
{
    stroke(d, from, to, plain, color);
    for (int barb = -3; barb <= 3; barb++) /* A fan of strokes fills the head. */
        stroke(d, to, toward(to, angle_of(to, from) + 0.11f * (float)barb, 10 / d->scale), plain,
               color);
}

void diagram_arc(const diagram *d, velo_vec2 center, float radius, float from, float to,
                 uint32_t color)
{
    const int pieces = 1 + (int)(fabsf(to - from) * radius * d->scale / 4);
    const float step = (to - from) / (float)pieces;
    for (int i = 0; i < pieces; i++)
        stroke(d, toward(center, from + (float)i * step, radius),
               toward(center, from + (float)(i + 1) * step, radius), plain, color);
}

static bool is_inside(const diagram *d, const velo_vec2 *corners, int count, velo_vec2 pixel)
{
    int on_left = 0;
    for (int i = 0; i < count; i++) {
        const velo_vec2 a = diagram_pixel(d, corners[i]),
                        b = diagram_pixel(d, corners[(i + 1) % count]);
        on_left += (b.x - a.x) * (pixel.y - a.y) > (b.y - a.y) * (pixel.x - a.x);
    }
    return count >= 3 && (on_left == 0 || on_left == count);
}

void diagram_polygon(const diagram *d, const velo_vec2 *corners, int count, uint32_t color)
{
    velo_color tint = velo_color_hex(color);
    tint.a = 0.18f;
    for (int y = 0; y < d->pixels.height; y++)
        for (int x = 0; x < d->pixels.width; x++)
            if (is_inside(d, corners, count, velo_v2((float)x + 0.5f, (float)y + 0.5f)))
                velo_overlay_box(d->pixels, (velo_rect){x, y, x + 1, y + 1}, 0, tint);
    for (int i = 0; i < count; i++)
        stroke(d, corners[i], corners[(i + 1) % count], plain, color);
}

void diagram_grid(const diagram *d, float spacing)
{
    const float step = spacing * d->scale;
    for (int i = 0, x;
         (x = (int)floorf(fmodf(d->origin.x, step) + (float)i * step)) < d->pixels.width; i++)
        velo_overlay_box(d->pixels, (velo_rect){x, 0, x + 1, d->pixels.height}, 0,
                         velo_color_hex(FAINT));
    for (int i = 0, y;
         (y = (int)floorf(fmodf(d->origin.y, step) + (float)i * step)) < d->pixels.height; i++)
        velo_overlay_box(d->pixels, (velo_rect){0, y, d->pixels.width, y + 1}, 0,
                         velo_color_hex(FAINT));
}

void diagram_label(const diagram *d, velo_vec2 at, const char *text, int side, uint32_t color)
{
    const velo_vec2 size = velo_font_measure(lesson_font(), text), pixel = diagram_pixel(d, at);
    const float x = side & LEFT ? -size.x - 7 : side & RIGHT ? 7 : -size.x / 2;
    const float y = side & ABOVE ? -size.y - 3 : side & BELOW ? 3 : -size.y / 2;
    const velo_vec2 corner = {roundf(pixel.x + x), roundf(pixel.y + y)};
    /* A rim of paper keeps it legible where it crosses a line. */
    for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++)
            velo_overlay_text(d->pixels, lesson_font(),
                              velo_v2(corner.x + (float)across, corner.y + (float)down), text,
                              velo_color_hex(PAPER));
    velo_overlay_text(d->pixels, lesson_font(), corner, text, velo_color_hex(color));
}

void diagram_point(const diagram *d, velo_vec2 at, const char *text, int side, uint32_t color)
{
    diagram_label(d, at, text, side, color);
    stroke(d, at, at, 8, color);
}

void diagram_measure(const diagram *d, velo_vec2 from, velo_vec2 to, const char *text, int side,
                     uint32_t color)
{
    const float across = angle_of(from, to) + velo_radians(90), tick = 4 / d->scale;
    stroke(d, from, to, thin, color);
    stroke(d, toward(from, across, tick), toward(from, across, -tick), thin, color);
    stroke(d, toward(to, across, tick), toward(to, across, -tick), thin, color);
    diagram_label(d, velo_v2((from.x + to.x) / 2, (from.y + to.y) / 2), text, side, color);
}
