/* The two sources of glyphs: a TrueType file on the system, and the built-in font. */
#ifndef VELO_INSPECT_TEXT_TYPEFACE_H
#define VELO_INSPECT_TEXT_TYPEFACE_H

#include <velo/overlay.h>

typedef struct {
    int left, top; /* from the pen, which is at the top of the line */
    int width, height;
    uint8_t *coverage; /* to be freed; NULL if it is blank, or if memory ran out */
} velo_glyph;

/* ---- truetype.c ---- */

typedef struct velo_truetype velo_truetype;

/* Leaves *face NULL if the system has no such font. It fails only if memory runs out. */
bool velo_truetype_find(velo_truetype **face, velo_font_style style, float size, velo_error *error);
void velo_truetype_free(velo_truetype *face);

/* How far the pen moves, with the kerning toward the next character. */
float velo_truetype_advance(const velo_truetype *face, uint32_t character, uint32_t next);

/* `shift` is the pen's subpixel offset, from 0 to 1. */
velo_glyph velo_truetype_glyph(const velo_truetype *face, uint32_t character, float shift);

/* ---- builtin_font.c ---- */

float velo_builtin_advance(float size, uint32_t character);
velo_glyph velo_builtin_glyph(float size, uint32_t character);

#endif
