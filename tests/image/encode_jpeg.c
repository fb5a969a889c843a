/* JPEG in which each block of 8x8 pixels is flat, so that only its first coefficient is written. */
#include "image/encode.h"

#include <string.h>

static void begin_segment(bit_string *file, int marker, int size)
{
    put_bits(file, 0xff00 | marker, 16);
    put_bits(file, size + 2, 16);
}

/* With steps of 8, the first coefficient is the block's level less 128. The sizes 0 to 11 of a
 * difference are coded as themselves in four bits, and the end of a block as one zero bit. */
static void put_tables(bit_string *file)
{
    begin_segment(file, 0xdb, 65);
    for (int i = 0; i < 65; i++)
        put_bits(file, i == 0 ? 0 : 8, 8);
    static const uint8_t first[] = {0, [4] = 12, [17] = 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    static const uint8_t others[18] = {0x10, 1};
    begin_segment(file, 0xc4, sizeof first + sizeof others);
    put_bytes(file, first, sizeof first);
    put_bytes(file, others, sizeof others);
}

static void put_headers(encoded_image *image, int channels, bool progressive)
{
    bit_string *file = &image->file;
    begin_segment(file, progressive ? 0xc2 : 0xc0, 6 + 3 * channels);
    put_bits(file, 8, 8);
    put_bits(file, image->height << 16 | image->width, 32);
    put_bits(file, channels, 8);
    for (int c = 1; c <= channels; c++)
        put_bits(file, c << 16 | 0x1100, 24);

    begin_segment(file, 0xda, 4 + 2 * channels);
    put_bits(file, channels, 8);
    for (int c = 1; c <= channels; c++)
        put_bits(file, c << 8, 16);
    put_bits(file, progressive ? 0 : 63 << 8, 24);
}

static void put_difference(bit_string *scan, int difference)
{
    int size = 0;
    while (abs(difference) >> size)
        size++;
    put_bits(scan, size, 4);
    put_bits(scan, difference < 0 ? difference - 1 : difference, size);
}

/* The formulas are JFIF's. */
static void expect_block(encoded_image *image, int left, int top, const int ycc[3])
{
    const double luma = ycc[0] + 128.5;
    const uint8_t rgba[4] = {(uint8_t)(luma + 1.402 * ycc[2]),
                             (uint8_t)(luma - 0.344136 * ycc[1] - 0.714136 * ycc[2]),
                             (uint8_t)(luma + 1.772 * ycc[1]), 255};
    for (int y = top; y < top + 8 && y < image->height; y++)
        for (int x = left; x < left + 8 && x < image->width; x++)
            memcpy(image->rgba[y * image->width + x], rgba, 4);
}

static void put_scan(encoded_image *image, int channels, bool progressive)
{
    bit_string scan = {0};
    int ycc[3] = {0};
    for (int y = 0; y < image->height; y += 8)
        for (int x = 0; x < image->width; x += 8) {
            for (int c = 0; c < channels; c++) {
                const int level = random_below(&image->random, 81) - 40;
                put_difference(&scan, level - ycc[c]);
                put_bits(&scan, 0, progressive ? 0 : 1);
                ycc[c] = level;
            }
            expect_block(image, x, y, ycc);
        }
    put_bits(&scan, 0xff, (int)(8 * byte_count(&scan) - scan.bits));
    /* A zero after 0xff tells it from a marker. */
    for (size_t i = 0; i < byte_count(&scan); i++)
        put_little_endian(&image->file, scan.bytes[i], scan.bytes[i] == 0xff ? 2 : 1);
}

void encode_jpeg(encoded_image *image, const image_kind *kind)
{
    const int channels = kind->traits & GREY ? 1 : 3;
    const bool progressive = kind->traits & INTERLACED;
    image->tolerance = 1;
    put_bits(&image->file, 0xffd8, 16);
    put_tables(&image->file);
    put_headers(image, channels, progressive);
    put_scan(image, channels, progressive);
    put_bits(&image->file, 0xffd9, 16);
}

static void put_in_order(bit_string *file, uint32_t value, int bytes, bool little_endian)
{
    if (little_endian)
        put_little_endian(file, value, bytes);
    else
        put_bits(file, value, 8 * bytes);
}

encoded_image encode_photo(int orientation, bool little_endian, int width, int height)
{
    const encoded_image plain =
        encode_image(&(image_kind){"photo", encode_jpeg, 8, 0}, width, height);
    encoded_image photo = plain;
    photo.file = (bit_string){0};
    put_bits(&photo.file, 0xffd8, 16);
    begin_segment(&photo.file, 0xe1, 6 + EXIF_SIZE);
    put_bytes(&photo.file, little_endian ? "Exif\0\0II" : "Exif\0\0MM", 8);

    /* Each is a value and its size: the header, a count, the width, the orientation, and the end.
     */
    const int fields[][2] = {{42, 2},          {8, 4},     {2, 2},     {0x100, 2}, {4, 2},
                             {1, 4},           {width, 4}, {0x112, 2}, {3, 2},     {1, 4},
                             {orientation, 2}, {0, 2},     {0, 4}};
    for (size_t i = 0; i < VELO_COUNT(fields); i++)
        put_in_order(&photo.file, fields[i][0], fields[i][1], little_endian);
    put_bytes(&photo.file, plain.file.bytes + 2, byte_count(&plain.file) - 2);
    return photo;
}
