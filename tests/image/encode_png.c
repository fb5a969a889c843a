/* PNG, with its rows neither filtered nor packed. */
#include "image/encode.h"

/* The colour key is the first pixel's colour. */
typedef struct {
    encoded_image *image;
    const image_kind *kind;
    bit_string rows, key;
} png_writer;

/* Long division by the standard's polynomial, with the bits of each byte from the lowest. */
uint32_t png_crc(const uint8_t *bytes, size_t size)
{
    uint32_t remainder = UINT32_MAX, reversed = 0;
    for (size_t bit = 0; bit < 8 * size; bit++)
        remainder =
            remainder << 1 ^ ((remainder >> 31 ^ bytes[bit / 8] >> bit % 8) & 1 ? 0x04c11db7 : 0);
    for (int bit = 0; bit < 32; bit++)
        reversed = reversed << 1 | (remainder >> bit & 1);
    return ~reversed;
}

static void put_chunk(bit_string *file, const char *type, const bit_string *data)
{
    put_bits(file, byte_count(data), 32);
    const size_t start = byte_count(file);
    put_bytes(file, type, 4);
    put_bytes(file, data->bytes, byte_count(data));
    put_bits(file, png_crc(file->bytes + start, byte_count(file) - start), 32);
}

static void put_stored_rows(bit_string *file, const bit_string *rows)
{
    const size_t size = byte_count(rows);
    bit_string zlib = {0};
    put_bytes(&zlib, "\x78\x01\x01", 3);
    put_little_endian(&zlib, size, 2);
    put_little_endian(&zlib, ~size, 2);
    put_bytes(&zlib, rows->bytes, size);
    uint32_t low = 1, high = 0;
    for (size_t i = 0; i < size; i++) {
        low = (low + rows->bytes[i]) % 65521;
        high = (high + low) % 65521;
    }
    put_bits(&zlib, high << 16 | low, 32);
    put_chunk(file, "IDAT", &zlib);
}

static int put_sample(png_writer *png)
{
    const int sample = random_below(&png->image->random, 1 << png->kind->depth);
    put_bits(&png->rows, sample, png->kind->depth);
    return sample;
}

static uint8_t level_of(int sample, int depth)
{
    return (uint8_t)lround(sample * 255.0 / ((1 << depth) - 1));
}

static void put_indexed_pixel(png_writer *png, uint8_t rgba[4])
{
    const int index = put_sample(png);
    for (int c = 0; c < 4; c++)
        rgba[c] = c < 3 || png->kind->traits & ALPHA ? palette_entry(index, c) : 255;
}

static void put_direct_pixel(png_writer *png, uint8_t rgba[4])
{
    const unsigned traits = png->kind->traits;
    const bool first = png->key.bits == 0;
    bool keyed = traits & COLOR_KEY;
    for (int c = 0; c < (traits & GREY ? 1 : 3); c++) {
        const int sample = put_sample(png);
        if (first)
            put_bits(&png->key, sample, 16);
        keyed &= sample == png->key.bytes[2 * c + 1];
        rgba[c] = level_of(sample, png->kind->depth);
    }
    if (traits & GREY)
        rgba[1] = rgba[2] = rgba[0];
    rgba[3] = traits & ALPHA ? level_of(put_sample(png), png->kind->depth) : keyed ? 0 : 255;
}

typedef struct {
    int x, y, step_x, step_y;
} png_pass;

static void put_pass(png_writer *png, png_pass pass)
{
    encoded_image *image = png->image;
    for (int y = pass.y; y < image->height && pass.x < image->width; y += pass.step_y) {
        put_bits(&png->rows, 0, 8);
        for (int x = pass.x; x < image->width; x += pass.step_x)
            (png->kind->traits & PALETTE ? put_indexed_pixel : put_direct_pixel)(
                png, image->rgba[y * image->width + x]);
        pad_bits(&png->rows, 0, 8);
    }
}

static void put_header(encoded_image *image, const image_kind *kind)
{
    const unsigned traits = kind->traits;
    bit_string header = {0};
    put_bits(&header, image->width, 32);
    put_bits(&header, image->height, 32);
    put_bits(&header, kind->depth, 8);
    put_bits(&header, traits & PALETTE ? 3 : (traits & GREY ? 0 : 2) + (traits & ALPHA ? 4 : 0), 8);
    put_bits(&header, traits & INTERLACED ? 1 : 0, 24);
    put_bytes(&image->file, "\x89PNG\r\n\x1a\n", 8);
    put_chunk(&image->file, "IHDR", &header);
}

static void put_palette(bit_string *file, const image_kind *kind)
{
    bit_string colors = {0}, alphas = {0};
    for (int i = 0; i < 1 << kind->depth; i++)
        for (int c = 0; c < 4; c++)
            put_bits(c < 3 ? &colors : &alphas, palette_entry(i, c), 8);
    put_chunk(file, "PLTE", &colors);
    if (kind->traits & ALPHA)
        put_chunk(file, "tRNS", &alphas);
}

void encode_png(encoded_image *image, const image_kind *kind)
{
    static const png_pass adam7[] = {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                     {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
    png_writer png = {.image = image, .kind = kind};
    if (kind->traits & INTERLACED)
        for (size_t i = 0; i < VELO_COUNT(adam7); i++)
            put_pass(&png, adam7[i]);
    else
        put_pass(&png, (png_pass){0, 0, 1, 1});

    put_header(image, kind);
    if (kind->traits & PALETTE)
        put_palette(&image->file, kind);
    if (kind->traits & COLOR_KEY)
        put_chunk(&image->file, "tRNS", &png.key);
    put_stored_rows(&image->file, &png.rows);
    put_chunk(&image->file, "IEND", &(bit_string){0});
}
