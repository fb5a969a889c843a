/* Expects the map to hold depths. */
#include <velo/velo.h>

bool velo_is_lit(const velo_light_view *light, velo_vec3 position, velo_vec3 normal, float bias)
{
    const velo_vec3 p = velo_mat4_point(light->view, velo_v3(position.x + bias * normal.x,
                                                             position.y + bias * normal.y,
                                                             position.z + bias * normal.z));
    if (-p.z < light->lens.near_depth)
        return true;
    const float closest = light->read_map(velo_lens_project(&light->lens, p), light->context);
    return !(closest < -p.z);
}
