#include <velo/velo.h>

velo_mat4 velo_mat4_reflection(velo_vec3 point, velo_vec3 normal)
{
    const float n[4] = {normal.x, normal.y, normal.z, -velo_vec3_dot(normal, point)};
    velo_mat4 result = velo_mat4_identity();
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 4; j++)
            result.m[i][j] -= 2 * n[i] * n[j];
    return result;
}
