#include <velo/velo.h>

velo_mat4 velo_mat4_reflection(velo_vec3 point, velo_vec3 normal)
{
    const velo_vec3 u = velo_vec3_unit(normal);
    const float plane[4] = {u.x, u.y, u.z, -velo_vec3_dot(u, point)};
    velo_mat4 result = velo_mat4_identity();
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 3; row++)
            result.m[column][row] -= 2 * plane[row] * plane[column];
    return result;
}
