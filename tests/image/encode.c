#include "image/encode.h"

const image_kind image_kinds[] = {
    {"grey-1.png", encode_png, 1, GREY},
    {"grey-2.png", encode_png, 2, GREY},
    {"grey-4-interlaced.png", encode_png, 4, GREY | INTERLACED},
    {"grey-8.png", encode_png, 8, GREY},
    {"grey-8-keyed.png", encode_png, 8, GREY | COLOR_KEY},
    {"grey-16.png", encode_png, 16, GREY},
    {"grey-alpha-8.png", encode_png, 8, GREY | ALPHA},
    {"grey-alpha-16.png", encode_png, 16, GREY | ALPHA},
    {"palette-1-interlaced.png", encode_png, 1, PALETTE | INTERLACED},
    {"palette-4.png", encode_png, 4, PALETTE},
    {"palette-8-alpha.png", encode_png, 8, PALETTE | ALPHA},
    {"rgb-8.png", encode_png, 8, 0},
    {"rgb-8-keyed.png", encode_png, 8, COLOR_KEY},
    {"rgb-8-interlaced.png", encode_png, 8, INTERLACED},
    {"rgb-16.png", encode_png, 16, 0},
    {"rgba-8.png", encode_png, 8, ALPHA},
    {"rgba-16-interlaced.png", encode_png, 16, ALPHA | INTERLACED},
    {"grey.jpg", encode_jpeg, 8, GREY},
    {"colour.jpg", encode_jpeg, 8, 0},
    {"progressive.jpg", encode_jpeg, 8, INTERLACED},
    {"palette-1.bmp", encode_bmp, 1, PALETTE},
    {"palette-4.bmp", encode_bmp, 4, PALETTE},
    {"palette-8-top-down.bmp", encode_bmp, 8, PALETTE | TOP_DOWN},
    {"rgb-5.bmp", encode_bmp, 5, 0},
    {"rgb-8.bmp", encode_bmp, 8, 0},
    {"rgb-8-top-down.bmp", encode_bmp, 8, TOP_DOWN},
    {"rgb-8-padded.bmp", encode_bmp, 8, PADDED},
    {"rgba-8.bmp", encode_bmp, 8, ALPHA},
    {"grey.tga", encode_tga, 8, GREY},
    {"palette.tga", encode_tga, 8, PALETTE},
    {"rgb-5.tga", encode_tga, 5, 0},
    {"rgb-8.tga", encode_tga, 8, 0},
    {"rgb-8-top-down.tga", encode_tga, 8, TOP_DOWN},
    {"rgb-8-padded.tga", encode_tga, 8, PADDED},
    {"rgba-8.tga", encode_tga, 8, ALPHA},
    {"rgba-8-runs.tga", encode_tga, 8, ALPHA | RUN_LENGTHS},
    {0},
};

encoded_image encode_image(const image_kind *kind, int width, int height)
{
    assert_in_range(width * height, 1, MOST_ENCODED_PIXELS);
    encoded_image image = {.width = width, .height = height, .random = {1}};
    kind->encode(&image, kind);
    return image;
}

void put_bits(bit_string *string, uint32_t value, int count)
{
    assert_that(string->bits + count <= 8 * sizeof string->bytes, "the file is too long");
    for (; count-- > 0; string->bits++)
        string->bytes[string->bits / 8] |= (value >> count & 1) << (7 - string->bits % 8);
}

void put_little_endian(bit_string *string, uint32_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        put_bits(string, value >> 8 * i, 8);
}

void put_bytes(bit_string *string, const void *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        put_bits(string, ((const uint8_t *)bytes)[i], 8);
}

void pad_bits(bit_string *string, size_t start, size_t multiple)
{
    while ((string->bits - start) % multiple != 0)
        put_bits(string, 0, 1);
}
