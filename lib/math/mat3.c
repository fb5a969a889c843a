/* 3x3 matrices, which are also the homogeneous transforms of the plane. */
#include "math/precise.h"

#include <velo/matrix.h>

velo_mat3 velo_mat3_identity(void)
{
    return velo_mat3_scaling(velo_v2(1, 1));
}

/* clang-format off */
velo_mat3 velo_mat3_translation(velo_vec2 offset)
{
    return (velo_mat3){{{1, 0, offset.x},
                        {0, 1, offset.y},
                        {0, 0, 1}}};
}

velo_mat3 velo_mat3_scaling(velo_vec2 factors)
{
    return (velo_mat3){{{factors.x, 0,         0},
                        {0,         factors.y, 0},
                        {0,         0,         1}}};
}

velo_mat3 velo_mat3_rotation(float angle)
{
    const float c = cosf(angle), s = sinf(angle);
    return (velo_mat3){{{c, -s, 0},
                        {s,  c, 0},
                        {0,  0, 1}}};
}
/* clang-format on */

velo_mat3 velo_mat3_mul(velo_mat3 a, velo_mat3 b)
{
    velo_mat3 product = {0};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            for (int i = 0; i < 3; i++)
                product.m[row][column] += a.m[row][i] * b.m[i][column];
    return product;
}

static velo_vec3 row_of(const velo_mat3 *m, int row)
{
    return velo_v3(m->m[row][0], m->m[row][1], m->m[row][2]);
}

velo_vec3 velo_mat3_apply(velo_mat3 m, velo_vec3 v)
{
    return velo_v3(velo_vec3_dot(row_of(&m, 0), v), velo_vec3_dot(row_of(&m, 1), v),
                   velo_vec3_dot(row_of(&m, 2), v));
}

velo_vec2 velo_mat3_point(velo_mat3 m, velo_vec2 point)
{
    const velo_vec3 moved = velo_mat3_apply(m, velo_v3(point.x, point.y, 1));
    return velo_v2(moved.x / moved.z, moved.y / moved.z);
}

velo_mat3 velo_mat3_transpose(velo_mat3 m)
{
    velo_mat3 flipped;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            flipped.m[row][column] = m.m[column][row];
    return flipped;
}

/* A row's cofactors are the cross product of the other two rows. */
static velo_dvec3 cofactors(const velo_mat3 *m, int row)
{
    return velo_dvec3_cross(velo_widen(row_of(m, (row + 1) % 3)),
                            velo_widen(row_of(m, (row + 2) % 3)));
}

static double determinant(const velo_mat3 *m)
{
    return velo_dvec3_dot(velo_widen(row_of(m, 0)), cofactors(m, 0));
}

static velo_mat3 cofactors_over(const velo_mat3 *m, double divisor)
{
    velo_mat3 result;
    for (int row = 0; row < 3; row++) {
        const velo_dvec3 three = cofactors(m, row);
        result.m[row][0] = (float)(three.x / divisor);
        result.m[row][1] = (float)(three.y / divisor);
        result.m[row][2] = (float)(three.z / divisor);
    }
    return result;
}

float velo_mat3_determinant(velo_mat3 m)
{
    return (float)determinant(&m);
}

/* The inverse is the transposed cofactors over the determinant. */
bool velo_mat3_inverse(velo_mat3 m, velo_mat3 *inverse)
{
    const velo_mat3 result = velo_mat3_transpose(cofactors_over(&m, determinant(&m)));
    for (int i = 0; i < 9; i++)
        if (!isfinite(result.m[i / 3][i % 3]))
            return false;
    *inverse = result;
    return true;
}

/* The normal matrix is the inverse transpose, which is the cofactors over the determinant. A
 * normal's length does not matter, so if the determinant is 0 the cofactors are used alone. */
velo_mat3 velo_mat4_normal_matrix(velo_mat4 m)
{
    const velo_mat3 linear = velo_mat4_linear_part(m);
    const double volume = determinant(&linear);
    return cofactors_over(&linear, volume != 0 ? volume : 1);
}
