/* Tests the point where it lies. */
#include <velo/velo.h>

bool velo_is_lit(const velo_light_view *light, velo_vec3 position, velo_vec3 normal, float bias)
{
    (void)normal, (void)bias;
    const velo_vec3 p = velo_mat4_point(light->view, position);
    const float mine = light->lens.projection == VELO_PROJECTION_PARALLEL ? p.z : -1 / p.z;
    return -p.z < light->lens.near_depth ||
           mine >= light->read_map(velo_lens_project(&light->lens, p), light->context);
}
