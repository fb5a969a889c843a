/* A small panel that says what a picture's colours mean. */
#ifndef VELO_INSPECT_BUFFERS_LEGEND_H
#define VELO_INSPECT_BUFFERS_LEGEND_H

#include "base/error.h"
#include "inspect/buffers/palette.h"

#include <velo/overlay.h>

typedef struct {
    char title[96];
    bool ramp; /* the keys stand along velo_ramp_color, and have no colours of their own */
    int count;
    struct {
        velo_rgb color;
        char label[16];
    } keys[VELO_STEP_COLORS + 1];
} velo_legend;

void velo_legend_add(velo_legend *legend, velo_rgb color, const char *format, ...) VELO_PRINTF(3);

/* Adds the first so many of velo_step_color, numbered on from `first`. */
void velo_legend_add_steps(velo_legend *legend, int first, int count);

/* Each does nothing without a font. The legend goes in the bottom left corner. */
void velo_legend_draw(const velo_legend *legend, velo_font *font, velo_pixels pixels);
void velo_tag_draw(const char *text, velo_font *font, int left, int top, velo_pixels pixels);

/* How many bytes of a name fit in a title, without cutting a character in two. */
int velo_short_length(const char *name);

#endif
