/* 2D drawing over a picture: text, panels and marks. Positions are in pixels, and whatever falls
 * outside is clipped. Edges are antialiased.
 *
 * Unlike a render, an overlay blends in sRGB, where thin strokes keep the weight that type
 * designers intend. */
#ifndef VELO_OVERLAY_H
#define VELO_OVERLAY_H

#include <velo/color.h>
#include <velo/image.h>
#include <velo/vector.h>

/* Fills a rectangle, with its corners rounded to `radius`. */
VELO_API void velo_overlay_box(velo_pixels pixels, velo_rect box, float radius, velo_color color);

/* Draws a line with round ends, so a line from a point to itself is a disc. */
VELO_API void velo_overlay_line(velo_pixels pixels, velo_vec2 from, velo_vec2 to, float width,
                                velo_color color);

/* Scales a picture to fill a box with nearest-neighbour sampling, as a magnifier should. The two
 * must not share memory. */
VELO_API void velo_overlay_picture(velo_pixels pixels, velo_rect box, velo_pixels picture);

/* ---- Text ---- */

/* Which of the system's fonts to look for. */
typedef enum {
    VELO_FONT_REGULAR,
    VELO_FONT_BOLD,
    VELO_FONT_MONO,    /* all characters are equally wide */
    VELO_FONT_BUILTIN, /* blocky and ASCII only; the fallback if the system has no font */
} velo_font_style;

/* A typeface at one size. It caches its glyphs, so only one thread may use it at a time. Free it
 * with velo_font_free. */
typedef struct velo_font velo_font;

/* Finds a font of the system's. `size` is the height of a line, from 4 to 1024 pixels. */
VELO_API velo_font *velo_font_create(velo_font_style style, float size, velo_error *error);

/* NULL is allowed. */
VELO_API void velo_font_free(velo_font *font);

/* The width of the widest line of UTF-8 text, and the height of all its lines. */
VELO_API velo_vec2 velo_font_measure(velo_font *font, const char *text);

/* Draws UTF-8 text with its top left corner at `at`. '\n' begins a line. A NULL font draws
 * nothing. */
VELO_API void velo_overlay_text(velo_pixels pixels, velo_font *font, velo_vec2 at, const char *text,
                                velo_color color);

#endif
