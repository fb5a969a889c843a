/* velo_mat4_point and velo_mat4_direction for inner loops. Where the matrix's last row is 0, 0, 0,
 * 1 they give the same bits, without the call and the divide. */
#ifndef VELO_MATH_AFFINE_H
#define VELO_MATH_AFFINE_H

#include <velo/matrix.h>

static inline velo_vec3 velo_affine_direction(const velo_mat4 *matrix, velo_vec3 v)
{
    const float(*m)[4] = matrix->m;
    return velo_v3(m[0][0] * v.x + m[0][1] * v.y + m[0][2] * v.z,
                   m[1][0] * v.x + m[1][1] * v.y + m[1][2] * v.z,
                   m[2][0] * v.x + m[2][1] * v.y + m[2][2] * v.z);
}

static inline velo_vec3 velo_affine_point(const velo_mat4 *matrix, velo_vec3 point)
{
    const float(*m)[4] = matrix->m;
    return velo_vec3_add(velo_affine_direction(matrix, point), velo_v3(m[0][3], m[1][3], m[2][3]));
}

#endif
