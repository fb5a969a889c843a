/* Numbers in binary files, whatever the byte order and the alignment of this machine. */
#ifndef VELO_FORMATS_BINARY_H
#define VELO_FORMATS_BINARY_H

#include <stdint.h>
#include <string.h>

static inline uint64_t velo_little_endian(const void *start, size_t size)
{
    const uint8_t *bytes = start;
    if (size == 4) /* Compilers turn this form into one load, but not the loop. */
        return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
               (uint32_t)bytes[3] << 24;
    uint64_t bits = 0;
    while (size > 0)
        bits = bits << 8 | bytes[--size];
    return bits;
}

static inline uint64_t velo_big_endian(const uint8_t *bytes, int size)
{
    uint64_t bits = 0;
    for (int i = 0; i < size; i++)
        bits = bits << 8 | bytes[i];
    return bits;
}

static inline float velo_float_from_bits(uint64_t bits)
{
    float number;
    memcpy(&number, &(uint32_t){(uint32_t)bits}, sizeof number);
    return number;
}

static inline double velo_double_from_bits(uint64_t bits)
{
    double number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

#endif
