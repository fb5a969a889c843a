#include "jpeg.h"

/* stb shifts spent bits off the top of an int. That does no harm, but UBSan would stop at it. */
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("shift-base"))), apply_to = function)
#endif
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

enum { QUALITY = 90 };

bool save_jpeg(velo_pixels pixels, const char *path, velo_error *error)
{
    if (stbi_write_jpg(path, pixels.width, pixels.height, 4, pixels.rgba, QUALITY))
        return true;
    error->code = VELO_ERROR_FILE;
    snprintf(error->message, sizeof error->message, "cannot write '%s'", path);
    return false;
}
