/* Writing PNG files, through a private copy of stb_image_write. */
#include "base/error.h"
#include "base/file.h"
#include "base/memory.h"
#include "image/image.h"

#include <limits.h>

#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#ifndef __clang_analyzer__ /* which would report on stb's code */
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image_write.h>

typedef struct {
    const char *path;
    velo_error *error;
    bool called, written;
} png_file;

/* stb calls this once, with the whole file. */
static void write_png(void *context, void *bytes, int size)
{
    png_file *file = context;
    file->called = true;
    file->written = velo_file_write(file->path, bytes, (size_t)size, file->error);
}

bool velo_pixels_save_png(velo_pixels pixels, const char *path, velo_error *error)
{
    if (!velo_check_pixels(pixels, error) || !velo_require(path, error))
        return false;
    if (pixels.stride > INT_MAX / (size_t)pixels.height)
        return velo_fail(error, VELO_ERROR_LIMIT, "cannot write '%s': its rows span over 2 GB",
                         path);

    png_file file = {.path = path, .error = error};
    stbi_write_png_to_func(write_png, &file, pixels.width, pixels.height, 4, pixels.rgba,
                           (int)pixels.stride);
    if (!file.called)
        return velo_fail(error, VELO_ERROR_MEMORY, "out of memory while encoding '%s'", path);
    return file.written;
}
