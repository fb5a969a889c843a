/* Small helpers for single numbers. */
#ifndef VELO_MATH_SCALAR_H
#define VELO_MATH_SCALAR_H

/* Unlike fminf and fmaxf, these compile to one instruction. Given a NaN, they return b. */
static inline float velo_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float velo_max(float a, float b)
{
    return a > b ? a : b;
}

/* A NaN becomes `low`, so the result is always safe to convert to an integer. */
static inline float velo_clamp(float x, float low, float high)
{
    return velo_min(velo_max(x, low), high);
}

static inline int velo_min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int velo_max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int velo_clamp_int(int x, int low, int high)
{
    return velo_min_int(velo_max_int(x, low), high);
}

#endif
