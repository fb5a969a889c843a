/* The ray caster's own maths, in double precision. */
#ifndef TESTS_ORACLE_GEOMETRY_H
#define TESTS_ORACLE_GEOMETRY_H

#include <velo/velo.h>

/* A point, a direction or a colour. */
typedef struct {
    double x, y, z;
} vec;

/* An affine map, given by where it takes the three axes and the origin. */
typedef struct {
    vec x, y, z, origin;
} frame;

/* The points origin + t x direction, for t between `from` and `to`. */
typedef struct {
    vec origin, direction;
    double from, to;
} ray;

typedef struct {
    vec rgb; /* premultiplied */
    double alpha;
} paint;

static inline vec widen(velo_vec3 v)
{
    return (vec){v.x, v.y, v.z};
}

static inline vec rgb_of(velo_color color)
{
    return (vec){color.r, color.g, color.b};
}

static inline vec add(vec a, vec b)
{
    return (vec){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline vec sub(vec a, vec b)
{
    return (vec){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline vec scale(vec v, double factor)
{
    return (vec){v.x * factor, v.y * factor, v.z * factor};
}

static inline vec tint(vec a, vec b)
{
    return (vec){a.x * b.x, a.y * b.y, a.z * b.z};
}

static inline double dot(vec a, vec b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline vec cross(vec a, vec b)
{
    return (vec){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double length(vec v)
{
    return sqrt(dot(v, v));
}

static inline vec unit(vec v)
{
    return length(v) > 0 ? scale(v, 1 / length(v)) : v;
}

static inline vec weigh(const vec corners[3], vec weights)
{
    return add(add(scale(corners[0], weights.x), scale(corners[1], weights.y)),
               scale(corners[2], weights.z));
}

static inline vec shares(vec parts)
{
    return scale(parts, 1 / (parts.x + parts.y + parts.z));
}

static inline vec map_direction(const frame *map, vec v)
{
    return weigh((vec[]){map->x, map->y, map->z}, v);
}

static inline vec map_point(const frame *map, vec point)
{
    return add(map_direction(map, point), map->origin);
}

/* The inverse of map_point, for a map that keeps lengths. */
static inline vec unmap_point(const frame *map, vec point)
{
    const vec offset = sub(point, map->origin);
    return (vec){dot(offset, map->x), dot(offset, map->y), dot(offset, map->z)};
}

static inline paint add_paint(paint sum, paint more, double weight)
{
    return (paint){add(sum.rgb, scale(more.rgb, weight)), sum.alpha + more.alpha * weight};
}

/* Gives a at t = 0 and b at t = 1. */
static inline paint mix_paint(paint a, paint b, double t)
{
    return add_paint(add_paint((paint){0}, a, 1 - t), b, t);
}

#endif
