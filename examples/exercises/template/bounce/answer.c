#include <velo/velo.h>

velo_vec3 bounce(velo_vec3 ray, velo_vec3 normal);

velo_vec3 bounce(velo_vec3 ray, velo_vec3 normal)
{
    const velo_vec3 n = velo_vec3_unit(normal);
    return velo_vec3_sub(ray, velo_vec3_scale(n, 2 * velo_vec3_dot(ray, n)));
}
