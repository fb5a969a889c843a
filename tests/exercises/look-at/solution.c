/* In floats, by Gram-Schmidt, and by inverting the camera's own placement. */
#include <velo/velo.h>

velo_mat4 velo_mat4_look_at(velo_vec3 eye, velo_vec3 target, velo_vec3 up)
{
    const velo_vec3 z = velo_vec3_unit(velo_vec3_sub(eye, target));
    const velo_vec3 y = velo_vec3_unit(velo_vec3_sub(up, velo_vec3_scale(z, velo_vec3_dot(up, z))));
    const velo_vec3 x = velo_vec3_cross(y, z);
    const velo_mat4 placement = {
        {{x.x, y.x, z.x, eye.x}, {x.y, y.y, z.y, eye.y}, {x.z, y.z, z.z, eye.z}, {0, 0, 0, 1}}};
    velo_mat4 view = velo_mat4_identity();
    velo_mat4_inverse(placement, &view);
    return view;
}
