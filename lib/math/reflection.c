/* The matrix of a plane mirror. */
#include "math/precise.h"

#include <velo/matrix.h>

/* A point p lies at a distance of n . p - d in front of the plane, and its image lies as far
 * behind: p - 2 n (n . p - d). */
velo_mat4 velo_mat4_reflection(velo_vec3 point, velo_vec3 normal)
{
    const velo_dvec3 n = velo_dvec3_unit(velo_widen(normal));
    const double d = velo_dvec3_dot(n, velo_widen(point));
    /* clang-format off */
    return (velo_mat4){{{1 - 2 * n.x * n.x,    -2 * n.x * n.y,    -2 * n.x * n.z, 2 * n.x * d},
                        {   -2 * n.y * n.x, 1 - 2 * n.y * n.y,    -2 * n.y * n.z, 2 * n.y * d},
                        {   -2 * n.z * n.x,    -2 * n.z * n.y, 1 - 2 * n.z * n.z, 2 * n.z * d},
                        {                0,                 0,                 0,           1}}};
    /* clang-format on */
}
