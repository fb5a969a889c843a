/* Text that has to fit a width. */
#ifndef CLI_FIGURE_CAPTION_H
#define CLI_FIGURE_CAPTION_H

#include <velo/velo.h>

enum { CAPTION_LINES = 3, CAPTION_LINE_SIZE = 512 };

typedef struct {
    char lines[CAPTION_LINES][CAPTION_LINE_SIZE];
    int count;
} caption;

/* Breaks text at spaces where it can. What does not fit in `most` lines becomes an ellipsis. */
caption wrap_caption(velo_font *font, const char *text, int width, int most);

/* Centres each line in the pixels, from `top` down. */
void draw_caption(velo_pixels pixels, velo_font *font, const caption *text, int top,
                  velo_color color);

int line_height(velo_font *font);

#endif
