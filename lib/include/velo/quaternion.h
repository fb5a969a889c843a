/* Unit quaternions: rotations that can be blended. */
#ifndef VELO_QUATERNION_H
#define VELO_QUATERNION_H

#include <velo/matrix.h>

/* A turn by an angle about a unit axis is (axis sin(angle/2), cos(angle/2)). */
typedef struct {
    float x, y, z, w;
} velo_quat;

/* No turn at all. */
VELO_API velo_quat velo_quat_identity(void);

/* The same turn as velo_mat4_rotation, by radians. */
VELO_API velo_quat velo_quat_rotation(velo_vec3 axis, float angle);

/* As with matrices, b acts first. */
VELO_API velo_quat velo_quat_mul(velo_quat a, velo_quat b);

/* The opposite turn. */
VELO_API velo_quat velo_quat_conjugate(velo_quat q);

/* Brings the length back to 1, after rounding has built up. Zero becomes the identity. */
VELO_API velo_quat velo_quat_unit(velo_quat q);

/* Turns from a (t = 0) to b (t = 1) at an even speed, the short way round. */
VELO_API velo_quat velo_quat_slerp(velo_quat a, velo_quat b, float t);

/* Turns a vector. */
VELO_API velo_vec3 velo_quat_apply(velo_quat q, velo_vec3 v);

/* The matrix of the same turn. */
VELO_API velo_mat4 velo_quat_to_mat4(velo_quat q);

#endif
