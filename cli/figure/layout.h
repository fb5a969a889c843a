/* Where the parts of a figure go. Each variant has a cell: its picture, its outside view if there
 * is one, and a band for its caption along the bottom. */
#ifndef CLI_FIGURE_LAYOUT_H
#define CLI_FIGURE_LAYOUT_H

#include "figure/figure.h"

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

typedef struct {
    int width, height; /* of the whole */
    int pane_width, pane_height, gap, band, padding;
    int columns, rows; /* of cells */
    int across, down;  /* the panes in a cell */

    velo_font *font, *small_font; /* for captions, and for legends */
    caption captions[MAX_VARIANTS];
    int caption_lines; /* the most that any has; a count of marks goes below those */
} figure_layout;

typedef struct {
    velo_pixels picture, outside, band;
} figure_cell;

/* The size is that of the whole figure if --size gave it, and else that of each pane. End with
 * free_figure_layout, also on failure. */
bool plan_figure_layout(figure_layout *layout, const figure_request *request, int width, int height,
                        velo_error *error);
void free_figure_layout(figure_layout *layout);

figure_cell cell_of(const figure_layout *layout, velo_pixels whole, int variant);

#endif
