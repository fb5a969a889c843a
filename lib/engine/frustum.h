/* The part of view space that a rectangle of pixels sees. What is wholly outside need not be drawn.
 */
#ifndef VELO_ENGINE_FRUSTUM_H
#define VELO_ENGINE_FRUSTUM_H

#include "math/bounds.h"

/* A point is  normal . p + radial x (its distance from the y axis) + offset  inside a side. That
 * is a plane, or with the radial term a cone about the axis. */
typedef struct {
    velo_vec3 normal;
    float radial, offset;
} velo_frustum_side;

enum { VELO_FRUSTUM_SIDES = 5 };

typedef struct {
    velo_frustum_side sides[VELO_FRUSTUM_SIDES];
} velo_frustum;

/* A sphere is taken to be this much larger for each unit that it is away, to allow for rounding. */
#define VELO_SPHERE_SLACK 4e-6f

#endif
