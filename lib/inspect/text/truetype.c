/* The system's fonts, through a private copy of stb_truetype. stb does not validate a font, so it
 * is only given the files that are listed here. */
#include "base/error.h"
#include "base/file.h"
#include "base/memory.h"
#include "inspect/text/typeface.h"

#include <stdio.h>

#pragma GCC diagnostic ignored "-Wunused-function"

#define STBTT_STATIC
#define STBTT_malloc(size, unused) ((void)(unused), velo_allocate(size, 1, NULL))
#define STBTT_free(memory, unused) ((void)(unused), free(memory))
#define STBTT_assert(condition) ((void)0) /* It asserts that memory has not run out. */
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

enum { LARGEST_FONT_BYTES = 64 << 20 };

/* A folder, and its files in the order of velo_font_style. */
static const struct {
    const char *folder, *files[VELO_FONT_BUILTIN];
} families[] = {
#define DEJAVU                                                        \
    {                                                                 \
        "DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf" \
    }
    {"/usr/share/fonts/truetype/dejavu", DEJAVU},   /* Debian, Ubuntu */
    {"/usr/share/fonts/dejavu-sans-fonts", DEJAVU}, /* Fedora */
    {"/usr/share/fonts/dejavu-sans-mono-fonts", DEJAVU},
    {"/usr/share/fonts/TTF", DEJAVU},      /* Arch */
    {"/usr/share/fonts/dejavu", DEJAVU},   /* Alpine */
    {"/usr/share/fonts/truetype", DEJAVU}, /* openSUSE */
    {"/usr/share/fonts/truetype/liberation",
     {"LiberationSans-Regular.ttf", "LiberationSans-Bold.ttf", "LiberationMono-Regular.ttf"}},
    {"/System/Library/Fonts/Supplemental", {"Verdana.ttf", "Verdana Bold.ttf", "Courier New.ttf"}},
    {"C:/Windows/Fonts", {"verdana.ttf", "verdanab.ttf", "consola.ttf"}},
};

struct velo_truetype {
    char *bytes;
    stbtt_fontinfo info;
    float scale; /* from the font's units to pixels */
    int baseline;
};

static bool open_file(velo_truetype *face, const char *path, velo_error *error)
{
    size_t size = 0;
    face->bytes = velo_file_read(path, LARGEST_FONT_BYTES, &size, error);
    const unsigned char *bytes = (const unsigned char *)face->bytes;
    if (bytes && size > 1024 && stbtt_GetFontOffsetForIndex(bytes, 0) == 0 &&
        stbtt_InitFont(&face->info, bytes, 0))
        return true;
    free(face->bytes);
    return false;
}

static void set_size(velo_truetype *face, float size)
{
    int ascent, descent, gap;
    stbtt_GetFontVMetrics(&face->info, &ascent, &descent, &gap);
    /* A whole number of pixels to the em, and a baseline between two rows, keep strokes crisp. */
    face->scale = stbtt_ScaleForMappingEmToPixels(&face->info, roundf(size / 1.3f));
    face->baseline = (int)roundf((size + face->scale * (float)(ascent + descent)) / 2);
}

bool velo_truetype_find(velo_truetype **face, velo_font_style style, float size, velo_error *error)
{
    *face = velo_allocate(1, sizeof **face, error);
    if (!*face)
        return false;
    velo_error attempt = {0};
    for (size_t i = 0; i < VELO_COUNT(families) && attempt.code != VELO_ERROR_MEMORY; i++) {
        char path[256];
        snprintf(path, sizeof path, "%s/%s", families[i].folder, families[i].files[style]);
        attempt.code = VELO_OK;
        if (open_file(*face, path, &attempt)) {
            set_size(*face, size);
            return true;
        }
    }
    free(*face);
    *face = NULL;
    return attempt.code != VELO_ERROR_MEMORY ||
           velo_fail(error, attempt.code, "%s", attempt.message);
}

void velo_truetype_free(velo_truetype *face)
{
    if (face)
        free(face->bytes);
    free(face);
}

float velo_truetype_advance(const velo_truetype *face, uint32_t character, uint32_t next)
{
    int advance, bearing;
    stbtt_GetCodepointHMetrics(&face->info, (int)character, &advance, &bearing);
    return face->scale *
           (float)(advance + stbtt_GetCodepointKernAdvance(&face->info, (int)character, (int)next));
}

velo_glyph velo_truetype_glyph(const velo_truetype *face, uint32_t character, float shift)
{
    velo_glyph glyph = {0};
    glyph.coverage = stbtt_GetCodepointBitmapSubpixel(&face->info, face->scale, face->scale, shift,
                                                      0, (int)character, &glyph.width,
                                                      &glyph.height, &glyph.left, &glyph.top);
    glyph.top += face->baseline;
    return glyph;
}
