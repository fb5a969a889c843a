/* Writing PNG files, through a private copy of stb_image_write. stb's own compression is slower
 * than drawing the picture, so it is replaced by libdeflate if the build has that. */
#include "base/error.h"
#include "base/memory.h"
#include "base/system/mark.h"
#include "base/system/system.h"
#include "image/image.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-variable"

/* stb leaks the packed rows if it finds no memory for the file, and its hooks take no context.
 * This holds them for the length of one call. */
static _Thread_local uint8_t *packed_rows;

#ifdef VELO_HAVE_LIBDEFLATE
#include <libdeflate.h>

/* Level 1 is the fastest, and compresses about as well as stb. Returns NULL if memory runs out. */
static uint8_t *deflate_rows(const uint8_t *rows, int size, int *packed_size)
{
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(1);
    if (!compressor)
        return NULL;
    const size_t room = libdeflate_zlib_compress_bound(compressor, (size_t)size);
    uint8_t *packed = velo_allocate(room, 1, NULL);
    if (packed)
        *packed_size = (int)libdeflate_zlib_compress(compressor, rows, (size_t)size, packed, room);
    libdeflate_free_compressor(compressor);
    packed_rows = packed;
    return packed;
}

#define STBIW_ZLIB_COMPRESS(rows, size, packed_size, level) deflate_rows(rows, size, packed_size)
#define STBIW_CRC32(bytes, size) libdeflate_crc32(0, bytes, size)

/* PNG can filter each row into differences before it is packed. Filter 0 leaves the row alone,
 * which packs quickest. But stb tries all five on every row, unless a global variable names one,
 * and setting that would be a race between threads. So this macro takes the variable's name.
 * Where stb declares it, row_filter is declared again, which C allows, and stb's own value goes to
 * a spare variable. Where stb reads it, it gets row_filter. */
static int row_filter = 0;
#define stbi_write_force_png_filter row_filter, spare_filter
#pragma GCC diagnostic ignored "-Wshadow"
#endif

#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#ifndef __clang_analyzer__ /* which would report on stb's code */
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb_image_write.h>

/* A PNG is a signature and then chunks, of which IHDR is the first and IEND the last. Each chunk
 * has the length of its data, its type, the data, and a CRC of the type and the data. */
enum { SIGNATURE_AND_IHDR_SIZE = 33, IEND_SIZE = 12, LENGTH_SIZE = 4 };

static uint32_t add_to_crc(uint32_t crc, const char *bytes, size_t size)
{
    crc = ~crc;
    for (size_t i = 0; i < size; i++) {
        crc ^= (uint8_t)bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return ~crc;
}

/* Writes the bytes, and returns the checksum with them added. */
static uint64_t write_summed(velo_output *output, uint64_t checksum, const void *bytes, size_t size)
{
    velo_output_write(output, bytes, size);
    return velo_checksum_add(checksum, bytes, size);
}

static void write_mark(velo_output *output, uint64_t checksum)
{
    /* The zero that ends the string also ends the keyword. */
    char start[] = "\0\0\0?tEXtSoftware";
    start[LENGTH_SIZE - 1] = sizeof "Software" + VELO_MARK_LENGTH;
    const velo_mark mark = velo_mark_for(write_summed(output, checksum, start, sizeof start));
    velo_output_write(output, mark.text, VELO_MARK_LENGTH);

    uint32_t crc = add_to_crc(0, start + LENGTH_SIZE, sizeof start - LENGTH_SIZE);
    crc = add_to_crc(crc, mark.text, VELO_MARK_LENGTH);
    velo_output_write(output, (uint8_t[]){crc >> 24, crc >> 16, crc >> 8, crc}, 4);
}

/* Adds two chunks that stb cannot: one says that the colours are sRGB, and one is velo's mark. */
static void write_chunks(velo_output *output, const uint8_t *png, size_t size)
{
    static const char srgb[] = "\0\0\0\1sRGB\0\xae\xce\x1c\xe9";
    const uint8_t *pixels = png + SIGNATURE_AND_IHDR_SIZE, *iend = png + size - IEND_SIZE;
    uint64_t checksum = write_summed(output, VELO_EMPTY_CHECKSUM, png, SIGNATURE_AND_IHDR_SIZE);
    checksum = write_summed(output, checksum, srgb, sizeof srgb - 1);
    checksum = write_summed(output, checksum, pixels, (size_t)(iend - pixels));
    write_mark(output, checksum);
    velo_output_write(output, iend, IEND_SIZE);
}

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
    velo_output output;
    if (velo_output_open(&output, file->path)) {
        write_chunks(&output, bytes, (size_t)size);
        file->written = velo_output_close(&output, true);
    }
    if (!file->written)
        velo_error_set(file->error, VELO_ERROR_FILE, "cannot write '%s': %s", file->path,
                       strerror(errno));
}

/* stb's own deflate aborts the program if memory runs out, so ask first for the most that it can
 * need: the rows, a result that doubles its room as it grows, and a hash table. */
static bool has_room_to_deflate(velo_pixels pixels)
{
#ifdef VELO_HAVE_LIBDEFLATE
    (void)pixels;
    return true;
#else
    const size_t rows = ((size_t)pixels.width * 4 + 1) * pixels.height, table = 4 << 20;
    void *trial = velo_allocate(4 * rows + table, 1, NULL);
    const bool found = trial != NULL;
    free(trial);
    return found;
#endif
}

bool velo_pixels_save_png(velo_pixels pixels, const char *path, velo_error *error)
{
    if (!velo_check_pixels(pixels, error) || !velo_require(path, error))
        return false;
    if (pixels.stride > INT_MAX / (size_t)pixels.height)
        return velo_fail(error, VELO_ERROR_LIMIT, "cannot write '%s': its rows span over 2 GB",
                         path);

    png_file file = {.path = path, .error = error};
    packed_rows = NULL;
    if (has_room_to_deflate(pixels))
        stbi_write_png_to_func(write_png, &file, pixels.width, pixels.height, 4, pixels.rgba,
                               (int)pixels.stride);
    if (file.called)
        return file.written;
    free(packed_rows);
    return velo_fail(error, VELO_ERROR_MEMORY, "out of memory while encoding '%s'", path);
}
