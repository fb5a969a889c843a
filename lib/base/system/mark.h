/* The mark by which velo knows a picture that it wrote. It is a comment at the end of the file, and
 * holds a checksum of every byte before it. An editor may keep the comment, but then the checksum
 * no longer matches. The library marks PNGs, and the command marks GIFs and reads both. */
#ifndef VELO_MARK_H
#define VELO_MARK_H

#include <inttypes.h>
#include <stdio.h>

enum {
    VELO_MARK_LENGTH = sizeof "velo, checksum 0123456789abcdef" - 1,
    VELO_BYTES_AFTER_PNG_MARK = 16, /* the CRC of its chunk, and the chunk IEND */
    VELO_BYTES_AFTER_GIF_MARK = 2,  /* the end of its comment, and the trailer */
};

typedef struct {
    char text[VELO_MARK_LENGTH + 1];
} velo_mark;

/* The checksum is FNV-1a, and this is its initial value. */
#define VELO_EMPTY_CHECKSUM UINT64_C(0xcbf29ce484222325)

static inline uint64_t velo_checksum_add(uint64_t checksum, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        checksum = (checksum ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001b3);
    return checksum;
}

static inline velo_mark velo_mark_for(uint64_t checksum)
{
    velo_mark mark;
    snprintf(mark.text, sizeof mark.text, "velo, checksum %016" PRIx64, checksum);
    return mark;
}

#endif
