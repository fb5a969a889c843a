#include <velo/velo.h>

velo_mat4 velo_mat4_look_at(velo_vec3 eye, velo_vec3 target, velo_vec3 up)
{
    const velo_vec3 f = velo_vec3_unit(velo_vec3_sub(target, eye));
    const velo_vec3 r = velo_vec3_cross(f, up);
    const velo_vec3 u = velo_vec3_cross(r, f);
    const velo_mat4 turn = {
        {{r.x, r.y, r.z, 0}, {u.x, u.y, u.z, 0}, {-f.x, -f.y, -f.z, 0}, {0, 0, 0, 1}}};
    return velo_mat4_mul(turn, velo_mat4_translation(velo_v3(-eye.x, -eye.y, -eye.z)));
}
