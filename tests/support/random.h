/* Random numbers that are the same for a seed on every machine: `rng random = {seed};`
 *
 * C leaves open the order in which it evaluates arguments and initialisers, so draw at most one
 * number in a statement, or two compilers will make different tests of one seed. */
#ifndef TESTS_SUPPORT_RANDOM_H
#define TESTS_SUPPORT_RANDOM_H

#include <velo/velo.h>

typedef struct {
    uint64_t state;
} rng;

uint64_t random_bits(rng *random);

/* From 0 to count - 1. */
int random_below(rng *random, int count);

float random_between(rng *random, float low, float high);
bool random_chance(rng *random, float probability);

/* Each coordinate lies between low and high. */
velo_vec3 random_vec3(rng *random, float low, float high);

/* Of length 1. */
velo_vec3 random_direction(rng *random);

/* Opaque, and not too dark to tell from another. */
velo_color random_color(rng *random);

#endif
