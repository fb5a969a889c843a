#include "support/random.h"

/* This is SplitMix64, which gives unrelated numbers even for neighbouring seeds. */
uint64_t random_bits(rng *random)
{
    random->state += 0x9e3779b97f4a7c15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

int random_below(rng *random, int count)
{
    return (int)(random_bits(random) % (uint64_t)count);
}

float random_between(rng *random, float low, float high)
{
    return low + (high - low) * ((float)(random_bits(random) >> 40) / (1 << 24));
}

bool random_chance(rng *random, float probability)
{
    return random_between(random, 0, 1) < probability;
}

velo_vec3 random_vec3(rng *random, float low, float high)
{
    const float x = random_between(random, low, high);
    const float y = random_between(random, low, high);
    return velo_v3(x, y, random_between(random, low, high));
}

velo_vec3 random_direction(rng *random)
{
    for (;;) {
        const velo_vec3 point = random_vec3(random, -1, 1);
        const float length = velo_vec3_length(point);
        if (length > 0.1F && length <= 1)
            return velo_vec3_unit(point);
    }
}

velo_color random_color(rng *random)
{
    const velo_vec3 channels = random_vec3(random, 0.05F, 1);
    return (velo_color){channels.x, channels.y, channels.z, 1};
}
