/* Vectors of doubles, for the few places where a float's seven digits are too few. */
#ifndef VELO_MATH_PRECISE_H
#define VELO_MATH_PRECISE_H

#include <velo/vector.h>

typedef struct {
    double x, y, z;
} velo_dvec3;

static inline velo_dvec3 velo_widen(velo_vec3 v)
{
    return (velo_dvec3){v.x, v.y, v.z};
}

static inline velo_vec3 velo_narrow(velo_dvec3 v)
{
    return velo_v3((float)v.x, (float)v.y, (float)v.z);
}

static inline velo_dvec3 velo_dvec3_add(velo_dvec3 a, velo_dvec3 b)
{
    return (velo_dvec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline velo_dvec3 velo_dvec3_sub(velo_dvec3 a, velo_dvec3 b)
{
    return (velo_dvec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline velo_dvec3 velo_dvec3_scale(velo_dvec3 v, double factor)
{
    return (velo_dvec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline double velo_dvec3_dot(velo_dvec3 a, velo_dvec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline velo_dvec3 velo_dvec3_cross(velo_dvec3 a, velo_dvec3 b)
{
    return (velo_dvec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double velo_dvec3_sum(velo_dvec3 v)
{
    return v.x + v.y + v.z;
}

/* The zero vector stays zero. */
static inline velo_dvec3 velo_dvec3_unit(velo_dvec3 v)
{
    const double length = sqrt(velo_dvec3_dot(v, v));
    return length > 0 ? (velo_dvec3){v.x / length, v.y / length, v.z / length} : v;
}

/* The normal on the front of triangle abc. Its length is twice the triangle's area. */
static inline velo_dvec3 velo_area_normal(velo_vec3 a, velo_vec3 b, velo_vec3 c)
{
    return velo_dvec3_cross(velo_dvec3_sub(velo_widen(b), velo_widen(a)),
                            velo_dvec3_sub(velo_widen(c), velo_widen(a)));
}

#endif
