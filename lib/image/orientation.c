#include "image/orientation.h"

#include "image/image.h"

#include <string.h>

enum { START_OF_IMAGE = 0xffd8, START_OF_SCAN = 0xffda, APP1 = 0xffe1, PADDING = 0xffff };
enum { TIFF_ENTRY_SIZE = 12, ORIENTATION_TAG = 0x0112, TYPE_LONG = 4 };

typedef struct {
    const uint8_t *bytes;
    size_t size;
    bool little_endian;
} byte_span;

/* The offsets come from the file, so a number that lies past the end reads as 0. */
static uint32_t number_at(byte_span span, uint64_t offset, int length)
{
    if (offset + length > span.size)
        return 0;
    uint32_t number = 0;
    for (int i = 0; i < length; i++)
        number = number << 8 | span.bytes[offset + (span.little_endian ? length - 1 - i : i)];
    return number;
}

/* A JPEG is a sequence of segments, each with a marker and a length. The EXIF data is a small TIFF
 * file in one of them. The result is empty if there is none. */
static byte_span find_exif(byte_span jpeg)
{
    static const char name[6] = "Exif";
    if (number_at(jpeg, 0, 2) != START_OF_IMAGE)
        return (byte_span){0};
    for (size_t at = 2;;) {
        while (number_at(jpeg, at, 2) == PADDING)
            at++;
        const uint32_t marker = number_at(jpeg, at, 2);
        const size_t data = at + 4, end = at + 2 + number_at(jpeg, at + 2, 2);
        if (marker >> 8 != 0xff || marker == START_OF_SCAN || end < data || end > jpeg.size)
            return (byte_span){0};
        const size_t tiff = data + sizeof name;
        if (marker == APP1 && tiff < end && memcmp(jpeg.bytes + data, name, sizeof name) == 0)
            return (byte_span){jpeg.bytes + tiff, end - tiff, jpeg.bytes[tiff] == 'I'};
        at = end;
    }
}

/* Byte 4 of a TIFF says where its first directory is. That has a count and then the entries, each
 * with a tag, a type, a count and a value. Later directories describe only the thumbnail. */
static uint32_t orientation_value(byte_span tiff)
{
    const uint64_t directory = number_at(tiff, 4, 4), count = number_at(tiff, directory, 2);
    for (uint64_t i = 0; i < count; i++) {
        const uint64_t entry = directory + 2 + i * TIFF_ENTRY_SIZE;
        if (number_at(tiff, entry, 2) == ORIENTATION_TAG)
            return number_at(tiff, entry + 8, number_at(tiff, entry + 2, 2) == TYPE_LONG ? 4 : 2);
    }
    return 0;
}

velo_orientation velo_exif_orientation(const uint8_t *bytes, size_t size)
{
    static const velo_orientation meanings[] = {
        [2] = {.flip_x = true},
        [3] = {.flip_x = true, .flip_y = true}, /* rotate by 180 degrees */
        [4] = {.flip_y = true},
        [5] = {.transpose = true},
        [6] = {.flip_y = true, .transpose = true}, /* rotate by 90 degrees clockwise */
        [7] = {.flip_x = true, .flip_y = true, .transpose = true},
        [8] = {.flip_x = true, .transpose = true}, /* rotate by 90 degrees counter-clockwise */
    };
    const uint32_t value = orientation_value(find_exif((byte_span){.bytes = bytes, .size = size}));
    return meanings[value < sizeof meanings / sizeof *meanings ? value : 0];
}

velo_image *velo_image_orient(velo_image *stored, velo_orientation orientation, velo_error *error)
{
    const bool transpose = orientation.transpose;
    if (!stored || !(orientation.flip_x || orientation.flip_y || transpose))
        return stored;
    const velo_pixels from = stored->pixels;
    velo_image *shown = velo_image_create(transpose ? from.height : from.width,
                                          transpose ? from.width : from.height, error);
    for (int y = 0; shown && y < from.height; y++) {
        for (int x = 0; x < from.width; x++) {
            const int u = orientation.flip_x ? from.width - 1 - x : x;
            const int v = orientation.flip_y ? from.height - 1 - y : y;
            memcpy(velo_pixel_at(shown->pixels, transpose ? v : u, transpose ? u : v),
                   velo_pixel_at(from, x, y), 4);
        }
    }
    velo_image_free(stored);
    return shown;
}
