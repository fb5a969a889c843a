/* Half a turn about the normal, and then a reflection through the point itself. */
#include <velo/velo.h>

velo_mat4 velo_mat4_reflection(velo_vec3 point, velo_vec3 normal)
{
    velo_mat4 m = velo_mat4_translation(velo_vec3_scale(point, -1));
    m = velo_mat4_mul(velo_mat4_rotation(normal, velo_radians(180)), m);
    m = velo_mat4_mul(velo_mat4_scaling(velo_v3(-1, -1, -1)), m);
    return velo_mat4_mul(velo_mat4_translation(point), m);
}
