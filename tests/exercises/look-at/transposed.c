/* Indexed as in a tutorial whose matrices are stored by columns. */
#include <velo/velo.h>

velo_mat4 velo_mat4_look_at(velo_vec3 eye, velo_vec3 target, velo_vec3 up)
{
    velo_vec3 axes[3];
    axes[2] = velo_vec3_unit(velo_vec3_sub(eye, target));
    axes[0] = velo_vec3_unit(velo_vec3_cross(up, axes[2]));
    axes[1] = velo_vec3_cross(axes[2], axes[0]);
    velo_mat4 result = velo_mat4_identity();
    for (int i = 0; i < 3; i++) {
        result.m[0][i] = axes[i].x;
        result.m[1][i] = axes[i].y;
        result.m[2][i] = axes[i].z;
        result.m[3][i] = -velo_vec3_dot(axes[i], eye);
    }
    return result;
}
