/* Image files of every kind, written here from their specifications, with the pixels that each
 * must give. Their content is seeded noise. */
#ifndef TESTS_IMAGE_ENCODE_H
#define TESTS_IMAGE_ENCODE_H

#include "support/check.h"
#include "support/random.h"

enum { MOST_ENCODED_PIXELS = 1024 };

typedef struct {
    uint8_t bytes[16 * MOST_ENCODED_PIXELS];
    size_t bits; /* how many have been written */
} bit_string;

typedef struct {
    int width, height;
    bit_string file;
    uint8_t rgba[MOST_ENCODED_PIXELS][4]; /* the top row first */
    int tolerance;
    rng random;
} encoded_image;

typedef enum {
    GREY = 1,
    PALETTE = 2,
    ALPHA = 4,
    COLOR_KEY = 8,    /* PNG: one colour stands for clear */
    INTERLACED = 16,  /* PNG; for JPEG, progressive */
    TOP_DOWN = 32,    /* BMP and TGA */
    RUN_LENGTHS = 64, /* TGA */
    PADDED = 128,     /* BMP and TGA: a fourth byte that is zero, and is not alpha */
} image_trait;

typedef struct image_kind {
    const char *name;
    void (*encode)(encoded_image *image, const struct image_kind *kind);
    int depth;       /* bits to a sample, or to an index into the palette */
    unsigned traits; /* of image_trait */
} image_kind;

/* It ends in one without a name. */
extern const image_kind image_kinds[];

encoded_image encode_image(const image_kind *kind, int width, int height);

/* A JPEG whose EXIF data has that orientation. Its `rgba` is
 * the pixels as they are stored. */
encoded_image encode_photo(int orientation, bool little_endian, int width, int height);

enum { EXIF_START = 12, EXIF_SIZE = 38 }; /* where the TIFF file lies in a photo */

static inline size_t byte_count(const bit_string *string)
{
    return (string->bits + 7) / 8;
}

/* ---- For the encoders ---- */

void encode_png(encoded_image *image, const image_kind *kind);
void encode_jpeg(encoded_image *image, const image_kind *kind);
void encode_bmp(encoded_image *image, const image_kind *kind);
void encode_tga(encoded_image *image, const image_kind *kind);

uint32_t png_crc(const uint8_t *bytes, size_t size);

/* The highest bit first, and so big-endian. */
void put_bits(bit_string *string, uint32_t value, int count);
void put_little_endian(bit_string *string, uint32_t value, int bytes);
void put_bytes(bit_string *string, const void *bytes, size_t count);

/* Adds zeros until the length since `start` is a multiple of `multiple`. Both count bits. */
void pad_bits(bit_string *string, size_t start, size_t multiple);

/* Channel 0 to 3 of an entry in the palette that all the files share. */
static inline uint8_t palette_entry(int index, int channel)
{
    return (uint8_t)(index * (37 + 16 * channel) + 80 * channel);
}

#endif
