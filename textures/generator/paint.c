#include "paint.h"

enum { OCTAVES = 4 };

float fraction(float x)
{
    return x - floorf(x);
}

float from_whole(float x)
{
    return fabsf(x - roundf(x));
}

float ramp(float low, float high, float x)
{
    const float t = fminf(fmaxf((x - low) / (high - low), 0), 1);
    return t * t * (3 - 2 * t);
}

float scatter(int x, int y, int seed)
{
    uint32_t bits = (uint32_t)x * 73856093U ^ (uint32_t)y * 19349663U ^ (uint32_t)seed * 83492791U;
    for (int round = 0; round < 3; round++)
        bits = (bits ^ bits >> 15) * 2654435761U;
    return (float)(bits >> 8) / (1 << 24);
}

static float between(float a, float b, float t)
{
    return a + (b - a) * t;
}

/* Random heights on a grid, joined smoothly. The grid wraps round, so the noise has no seam. */
static float noise(float u, float v, int across, int up, int seed)
{
    const float x = fraction(u) * across, y = fraction(v) * up;
    const int left = (int)x % across, right = (left + 1) % across;
    const int bottom = (int)y % up, top = (bottom + 1) % up;
    const float s = ramp(0, 1, fraction(x)), t = ramp(0, 1, fraction(y));
    return between(between(scatter(left, bottom, seed), scatter(right, bottom, seed), s),
                   between(scatter(left, top, seed), scatter(right, top, seed), s), t);
}

float clouds(float u, float v, int across, int up, int seed)
{
    float sum = 0.5F;
    for (int i = 0; i < OCTAVES; i++)
        sum += (noise(u, v, across << i, up << i, seed + 100 * i) - 0.5F) / (2 << i);
    return sum;
}

velo_color mix(velo_color a, velo_color b, float t)
{
    return (velo_color){between(a.r, b.r, t), between(a.g, b.g, t), between(a.b, b.b, t),
                        between(a.a, b.a, t)};
}

velo_color mix_hex(uint32_t a, uint32_t b, float t)
{
    return mix(velo_color_hex(a), velo_color_hex(b), t);
}

velo_color brighten(velo_color color, float factor)
{
    return (velo_color){color.r * factor, color.g * factor, color.b * factor, color.a};
}
