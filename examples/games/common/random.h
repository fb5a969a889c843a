/* Seeded random numbers (SplitMix64): the same seed gives the same game on every machine. */
#ifndef GAMES_RANDOM_H
#define GAMES_RANDOM_H

#include <stdint.h>

/* Start from {seed}. */
typedef struct {
    uint64_t state;
} random_source;

/* The state only counts. It is the scrambling afterwards that makes it look random. */
static inline uint64_t random_bits(random_source *source)
{
    uint64_t bits = source->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

static inline float random_between(random_source *source, float low, float high)
{
    return low + (high - low) * (float)(random_bits(source) >> 40) / (float)(1 << 24);
}

/* From 0 to count - 1. */
static inline int random_below(random_source *source, int count)
{
    return (int)((random_bits(source) >> 32) * (uint64_t)count >> 32);
}

#endif
