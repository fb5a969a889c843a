/* BMP and TGA, which store their pixels alike: blue first, and the bottom row first. */
#include "image/encode.h"

#include <string.h>

static int bits_per_pixel(const image_kind *kind)
{
    if (kind->traits & (PALETTE | GREY))
        return kind->depth;
    return kind->depth == 5 ? 16 : kind->traits & (ALPHA | PADDED) ? 32 : 24;
}

static void put_pixel(encoded_image *image, const image_kind *kind, uint8_t rgba[4])
{
    const int bits = bits_per_pixel(kind), full = (1 << kind->depth) - 1;
    const uint32_t value =
        (uint32_t)random_bits(&image->random) >> (32 - (kind->traits & PADDED ? 24 : bits));
    if (bits < 8)
        put_bits(&image->file, value, bits);
    else
        put_little_endian(&image->file, kind->depth == 5 ? value & 0x7fff : value, bits / 8);

    for (int c = 0; c < 3; c++)
        rgba[c] = kind->traits & PALETTE ? palette_entry((int)value, c)
                  : kind->traits & GREY  ? value
                                         : (value >> (2 - c) * kind->depth & full) * 255 / full;
    rgba[3] = kind->traits & ALPHA ? value >> 24 : 255;
}

/* With run lengths, a pixel that stands alone takes turns with a run of up to three. */
static void put_row(encoded_image *image, const image_kind *kind, int number)
{
    const int y = kind->traits & TOP_DOWN ? number : image->height - 1 - number;
    uint8_t(*row)[4] = &image->rgba[y * image->width];
    for (int x = 0, run; x < image->width; x += run) {
        run = kind->traits & RUN_LENGTHS && x % 4 == 1 && x + 3 <= image->width ? 3 : 1;
        if (kind->traits & RUN_LENGTHS)
            put_bits(&image->file, run > 1 ? 0x80 + run - 1 : 0, 8);
        put_pixel(image, kind, row[x]);
        for (int i = 1; i < run; i++)
            memcpy(row[x + i], row[x], 4);
    }
}

static int palette_size(const image_kind *kind)
{
    return kind->traits & PALETTE ? 1 << kind->depth : 0;
}

static void put_palette(bit_string *file, const image_kind *kind, int bytes_each)
{
    for (int i = 0; i < palette_size(kind); i++)
        put_little_endian(
            file, palette_entry(i, 0) << 16 | palette_entry(i, 1) << 8 | palette_entry(i, 2),
            bytes_each);
}

/* Alpha takes the longer header of version 4, with a mask for each channel. */
void encode_bmp(encoded_image *image, const image_kind *kind)
{
    const bool alpha = kind->traits & ALPHA;
    const uint32_t bits = bits_per_pixel(kind), header_size = alpha ? 108 : 40;
    const uint32_t offset = 14 + header_size + 4 * palette_size(kind);
    const uint32_t size = (image->width * bits + 31) / 32 * 4 * image->height;
    const int height = kind->traits & TOP_DOWN ? -image->height : image->height;
    const uint32_t fields[30] = {
        offset + size, 0,    offset,          header_size, image->width, height,    bits << 16 | 1,
        alpha ? 3 : 0, size, [13] = 0xff0000, 0xff00,      0xff,         0xff000000};
    put_bytes(&image->file, "BM", 2);
    for (uint32_t i = 0; i < 3 + header_size / 4; i++)
        put_little_endian(&image->file, fields[i], 4);
    put_palette(&image->file, kind, 4);
    for (int i = 0; i < image->height; i++) {
        put_row(image, kind, i);
        pad_bits(&image->file, 8 * offset, 32);
    }
    image->tolerance = kind->depth == 5;
}

void encode_tga(encoded_image *image, const image_kind *kind)
{
    const unsigned traits = kind->traits;
    const int type = (traits & PALETTE ? 1
                      : traits & GREY  ? 3
                                       : 2) +
                     (traits & RUN_LENGTHS ? 8 : 0);
    bit_string *file = &image->file;
    put_bits(file, traits & PALETTE ? 1 : 0, 16);
    put_little_endian(file, type, 3);
    put_little_endian(file, traits & PALETTE ? 24 << 16 | palette_size(kind) : 0, 3);
    put_little_endian(file, 0, 4);
    put_little_endian(file, image->height << 16 | image->width, 4);
    put_bits(file, bits_per_pixel(kind), 8);
    put_bits(file, (traits & TOP_DOWN ? 32 : 0) + (traits & ALPHA ? 8 : 0), 8);
    put_palette(file, kind, 3);
    for (int i = 0; i < image->height; i++)
        put_row(image, kind, i);
}
