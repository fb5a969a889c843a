#include <velo/velo.h>

velo_mat4 velo_mat4_look_at(velo_vec3 eye, velo_vec3 target, velo_vec3 up)
{
    const velo_vec3 z = velo_vec3_unit(velo_vec3_sub(eye, target));
    const velo_vec3 x = velo_vec3_unit(velo_vec3_cross(up, z));
    const velo_vec3 y = velo_vec3_cross(z, x);
    return (velo_mat4){
        {{x.x, x.y, x.z, -eye.x}, {y.x, y.y, y.z, -eye.y}, {z.x, z.y, z.z, -eye.z}, {0, 0, 0, 1}}};
}
