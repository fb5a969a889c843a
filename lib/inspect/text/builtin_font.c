/* The built-in font, stb_easy_font. It needs no file, and draws each glyph as a few rectangles. */
#include "base/memory.h"
#include "inspect/text/typeface.h"
#include "math/scalar.h"

#include <string.h>

#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_easy_font.h>

enum { GRID = 12, MOST_RECTANGLES = 32 };

/* A vertex as stb_easy_font writes it. A rectangle has four: 0 is top left, and 2 bottom right. */
typedef struct {
    float x, y, z;
    uint8_t color[4];
} quad_vertex;

static char nearest_ascii(uint32_t character)
{
    switch (character) {
    case 0xb0: /* degrees */
        return '\'';
    case 0xb7:   /* middle dot */
    case 0x2026: /* ellipsis */
        return '.';
    case 0xd7: /* times */
        return 'x';
    case 0x2013: /* dash */
    case 0x2212: /* minus */
        return '-';
    default:
        return (char)(character >= ' ' && character <= '~' ? character : '?');
    }
}

/* The scale is a whole number, so that all strokes are equally thick. */
static int magnification(float size)
{
    return velo_max_int((int)(size / GRID + 0.25f), 1);
}

float velo_builtin_advance(float size, uint32_t character)
{
    return (float)(magnification(size) *
                   stb_easy_font_width((char[]){nearest_ascii(character), 0}));
}

velo_glyph velo_builtin_glyph(float size, uint32_t character)
{
    const int scale = magnification(size), side = GRID * scale;
    const velo_glyph glyph = {0, ((int)size - 8 * scale) / 2, side, side,
                              velo_allocate((size_t)side, (size_t)side, NULL)};
    quad_vertex quads[MOST_RECTANGLES][4] = {0};
    const int count =
        stb_easy_font_print(0, 0, (char[]){nearest_ascii(character), 0}, NULL, quads, sizeof quads);
    for (int i = 0; glyph.coverage && i < count; i++) {
        const int left = scale * (int)quads[i][0].x, top = scale * (int)quads[i][0].y;
        const int right = velo_min_int(scale * (int)quads[i][2].x, side);
        const int bottom = velo_min_int(scale * (int)quads[i][2].y, side);
        for (int y = top; y < bottom && left < right; y++)
            memset(glyph.coverage + (size_t)y * side + left, 255, (size_t)(right - left));
    }
    return glyph;
}
