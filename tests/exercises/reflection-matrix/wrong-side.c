/* The product is read from left to right. */
#include <velo/velo.h>

velo_mat4 velo_mat4_reflection(velo_vec3 point, velo_vec3 normal)
{
    const velo_vec3 u = velo_vec3_unit(normal);
    const float n[3] = {u.x, u.y, u.z};
    velo_mat4 flip = velo_mat4_identity();
    for (int i = 0; i < 9; i++)
        flip.m[i / 3][i % 3] -= 2 * n[i / 3] * n[i % 3];
    const velo_mat4 to_origin = velo_mat4_translation(velo_vec3_scale(point, -1));
    return velo_mat4_mul(velo_mat4_mul(to_origin, flip), velo_mat4_translation(point));
}
