/* Reading image files, through a private copy of stb_image. */
#include "base/error.h"
#include "base/file.h"
#include "base/memory.h"
#include "image/image.h"

#include <limits.h>
#include <string.h>

#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#ifndef __clang_analyzer__ /* which would report on stb's code */
#define STB_IMAGE_IMPLEMENTATION
#endif
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>

static void cannot_decode(const char *name, velo_error *error)
{
    const char *reason = stbi_failure_reason();
    if (reason && strcmp(reason, "Out of memory") == 0)
        velo_error_set(error, VELO_ERROR_MEMORY, "out of memory while reading '%s'", name);
    else
        velo_error_set(error, VELO_ERROR_INVALID,
                       "'%s' is damaged, or is not a PNG, JPEG, BMP or TGA image (%s); "
                       "save it again as PNG",
                       name, reason && *reason ? reason : "cut short");
}

velo_image *velo_image_decode(const void *bytes, size_t size, const char *name, velo_error *error)
{
    const int length = size < INT_MAX ? (int)size : INT_MAX;
    int width = 0, height = 0, channels;
    if (!stbi_info_from_memory(bytes, length, &width, &height, &channels)) {
        cannot_decode(name, error);
        return NULL;
    }
    /* A BMP that is stored top row first has a negative height. */
    if (!velo_check_image_size(width, height == INT_MIN ? INT_MAX : abs(height), error)) {
        velo_error_prefix(error, "'%s': ", name);
        return NULL;
    }
    uint8_t *rgba = stbi_load_from_memory(bytes, length, &width, &height, &channels, 4);
    if (!rgba) {
        cannot_decode(name, error);
        return NULL;
    }
    return velo_image_adopt(rgba, width, height, error);
}

velo_image *velo_image_load(const char *path, velo_error *error)
{
    size_t size;
    char *bytes = velo_require(path, error) ? velo_file_read(path, INT_MAX, &size, error) : NULL;
    velo_image *image = bytes ? velo_image_decode(bytes, size, path, error) : NULL;
    free(bytes);
    return image;
}
