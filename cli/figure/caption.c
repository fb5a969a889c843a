/* Captions: text that has to fit a width. */
#include "figure/layout.h"

#include <stdio.h>
#include <string.h>

static const char ellipsis[] = "\xe2\x80\xa6";

static bool fits(velo_font *font, const char *text, size_t length, const char *ending, int width)
{
    char line[CAPTION_LINE_SIZE];
    const int size = snprintf(line, sizeof line, "%.*s%s", (int)length, text, ending);
    return size < CAPTION_LINE_SIZE && velo_font_measure(font, line).x <= width;
}

/* The bytes of as many whole characters as fit before the ending, and before any line break. */
static size_t longest_fit(velo_font *font, const char *text, const char *ending, int width)
{
    size_t length = 0;
    while (text[length] && text[length] != '\n') {
        size_t next = length + 1;
        while ((text[next] & 0xc0) == 0x80)
            next++;
        if (!fits(font, text, next, ending, width))
            break;
        length = next;
    }
    return length;
}

static size_t back_to_space(const char *text, size_t length)
{
    for (size_t i = length; i > 0; i--)
        if (text[i] == ' ' || text[i] == '\n')
            return i;
    return length;
}

caption wrap_caption(velo_font *font, const char *text, int width, int most)
{
    caption wrapped = {0};
    while (*text && wrapped.count < most) {
        size_t length = longest_fit(font, text, "", width);
        const bool cut_short = text[length] && wrapped.count + 1 == most;
        const char *ending = cut_short && fits(font, "", 0, ellipsis, width) ? ellipsis : "";
        if (text[length])
            length =
                cut_short ? longest_fit(font, text, ending, width) : back_to_space(text, length);
        snprintf(wrapped.lines[wrapped.count++], CAPTION_LINE_SIZE, "%.*s%s", (int)length, text,
                 ending);
        text += length + strspn(text + length, " \n");
    }
    return wrapped;
}

void draw_caption(velo_pixels pixels, velo_font *font, const caption *text, int top,
                  velo_color color)
{
    for (int i = 0; i < text->count; i++) {
        const float left = floorf((pixels.width - velo_font_measure(font, text->lines[i]).x) / 2);
        velo_overlay_text(pixels, font, velo_v2(left, (float)(top + i * line_height(font))),
                          text->lines[i], color);
    }
}

int line_height(velo_font *font)
{
    return (int)ceilf(velo_font_measure(font, "x").y);
}
