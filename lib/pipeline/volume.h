/* The part of view space that a rectangle of pixels sees. What is wholly outside need not be drawn.
 */
#ifndef VELO_PIPELINE_VOLUME_H
#define VELO_PIPELINE_VOLUME_H

#include "math/bounds.h"

/* A point is  normal . p + radial x (its distance from the y axis) + offset  inside a wall. That
 * is a plane, or with the radial term a cone about the axis. */
typedef struct {
    velo_vec3 normal;
    float radial, offset;
} velo_wall;

enum { VELO_WALLS = 5 };

typedef struct {
    velo_wall walls[VELO_WALLS];
} velo_volume;

/* A ball is taken to be this much larger for each unit that it is away, to allow for rounding. */
#define VELO_BALL_SLACK 4e-6f

#endif
