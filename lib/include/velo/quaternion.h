/* Unit quaternions: rotations that can be interpolated. */
#ifndef VELO_QUATERNION_H
#define VELO_QUATERNION_H

#include <velo/matrix.h>

/* A rotation by an angle about a unit axis is (axis sin(angle/2), cos(angle/2)). */
typedef struct {
    float x, y, z, w;
} velo_quat;

/* The identity, which does not rotate. */
VELO_API velo_quat velo_quat_identity(void);

/* The same rotation as velo_mat4_rotation, by an angle in radians. */
VELO_API velo_quat velo_quat_rotation(velo_vec3 axis, float angle);

/* The product a b. As with matrices, b acts first. */
VELO_API velo_quat velo_quat_mul(velo_quat a, velo_quat b);

/* The conjugate, which is the inverse rotation. */
VELO_API velo_quat velo_quat_conjugate(velo_quat q);

/* Normalises q to length 1, after rounding errors have built up. Zero becomes the identity. */
VELO_API velo_quat velo_quat_unit(velo_quat q);

/* Spherical linear interpolation from a (t = 0) to b (t = 1), along the shorter arc. */
VELO_API velo_quat velo_quat_slerp(velo_quat a, velo_quat b, float t);

/* Rotates a vector. */
VELO_API velo_vec3 velo_quat_apply(velo_quat q, velo_vec3 v);

/* The matrix of the same rotation. */
VELO_API velo_mat4 velo_quat_to_mat4(velo_quat q);

#endif
