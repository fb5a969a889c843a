/* Text layout, and the glyph cache. */
#include "base/memory.h"
#include "base/text/utf8.h"
#include "inspect/text/ink.h"
#include "inspect/text/typeface.h"
#include "scene/scene.h"

/* Subpixel positioning: letters look evenly spaced only if they may start within a pixel. */
enum { SHIFTS = 4, CACHE_SIZE = 1024 };

typedef struct {
    uint32_t key; /* 0 while it is empty */
    velo_glyph glyph;
} cached_glyph;

struct velo_font {
    float size;
    velo_truetype *face; /* NULL stands for the built-in font */
    cached_glyph cache[CACHE_SIZE];
};

velo_font *velo_font_create(velo_font_style style, float size, velo_error *error)
{
    if (!velo_check_range("style", style, 0, VELO_FONT_BUILTIN, error) ||
        !velo_check_range("size", size, 4, 1024, error))
        return NULL;
    velo_font *font = velo_allocate(1, sizeof *font, error);
    if (!font)
        return NULL;
    font->size = size;
    if (style == VELO_FONT_BUILTIN || velo_truetype_find(&font->face, style, size, error))
        return font;
    free(font);
    return NULL;
}

void velo_font_free(velo_font *font)
{
    if (!font)
        return;
    for (size_t i = 0; i < CACHE_SIZE; i++)
        free(font->cache[i].glyph.coverage);
    velo_truetype_free(font->face);
    free(font);
}

/* Reads one character, and moves past it unless it is the end. Broken UTF-8 gives U+FFFD. */
static uint32_t take_character(const char **text)
{
    const velo_character next = velo_first_character(*text);
    *text += next.code ? next.length : 0;
    return next.code;
}

/* `rest` is the text that follows the character. */
static float advance_of(const velo_font *font, uint32_t character, const char *rest)
{
    return font->face ? velo_truetype_advance(font->face, character, take_character(&rest))
                      : velo_builtin_advance(font->size, character);
}

velo_vec2 velo_font_measure(velo_font *font, const char *text)
{
    if (!font || !text)
        return velo_v2(0, 0);
    velo_vec2 size = {0, font->size};
    float pen = 0;
    for (uint32_t character; (character = take_character(&text)) != 0;) {
        pen = character == '\n' ? 0 : pen + advance_of(font, character, text);
        size = velo_v2(velo_max(size.x, pen), size.y + (character == '\n' ? font->size : 0));
    }
    return size;
}

/* The cache is direct-mapped: each glyph has one slot, and evicts the glyph that was there. */
static const velo_glyph *glyph_of(velo_font *font, uint32_t character, int shift)
{
    const uint32_t key = character * SHIFTS + (font->face ? (uint32_t)shift : 0);
    cached_glyph *slot = &font->cache[key % CACHE_SIZE];
    if (slot->key != key || !slot->glyph.coverage) {
        free(slot->glyph.coverage);
        *slot = (cached_glyph){
            key, font->face ? velo_truetype_glyph(font->face, character, (float)shift / SHIFTS)
                            : velo_builtin_glyph(font->size, character)};
    }
    return &slot->glyph;
}

static void stamp(velo_pixels pixels, const velo_glyph *glyph, int pen_x, int pen_y, velo_ink ink)
{
    const int left = pen_x + glyph->left, top = pen_y + glyph->top;
    const velo_rect area =
        velo_rect_within(pixels, (velo_rect){left, top, left + glyph->width, top + glyph->height});
    for (int y = area.top; glyph->coverage && y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++)
            velo_ink_pixel(velo_pixel_at(pixels, x, y), ink.rgba,
                           glyph->coverage[(y - top) * glyph->width + x - left]);
}

void velo_overlay_text(velo_pixels pixels, velo_font *font, velo_vec2 at, const char *text,
                       velo_color color)
{
    if (!font || !text)
        return;
    const velo_ink ink = velo_ink_of(color);
    const float margin = 4 * font->size;
    velo_vec2 pen = at;
    for (uint32_t character; (character = take_character(&text)) != 0;) {
        if (character == '\n') {
            pen = velo_v2(at.x, pen.y + font->size);
            continue;
        }
        if (pen.x > -margin && pen.x < pixels.width + margin && pen.y > -margin &&
            pen.y < pixels.height + margin) {
            const float x = floorf(pen.x);
            stamp(pixels, glyph_of(font, character, (int)((pen.x - x) * SHIFTS) % SHIFTS), (int)x,
                  (int)roundf(pen.y), ink);
        }
        pen.x += advance_of(font, character, text);
    }
}
