#include "jpeg.h"

#include <system.h>

/* stb shifts spent bits off the top of an int. That does no harm, but UBSan would stop at it. */
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("shift-base"))), apply_to = function)
#endif
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

enum { QUALITY = 90 };

static void append(void *file, void *bytes, int size)
{
    fwrite(bytes, 1, (size_t)size, file);
}

bool save_jpeg(velo_pixels pixels, const char *path, velo_error *error)
{
    FILE *file = velo_file_open(path, "wb");
    const bool written = file &&
                         stbi_write_jpg_to_func(append, file, pixels.width, pixels.height, 4,
                                                pixels.rgba, QUALITY) &&
                         !ferror(file);
    if (file && fclose(file) == 0 && written)
        return true;
    error->code = VELO_ERROR_FILE;
    snprintf(error->message, sizeof error->message, "cannot write '%s'", path);
    return false;
}
