/* Takes the bias off the depth, as many tutorials do. */
#include <velo/velo.h>

bool velo_is_lit(const velo_light_view *light, velo_vec3 position, velo_vec3 normal, float bias)
{
    (void)normal;
    const velo_vec3 p = velo_mat4_point(light->view, position);
    const float depth = -p.z - bias;
    if (depth < light->lens.near_depth)
        return true;
    const float blocker = light->read_map(velo_lens_project(&light->lens, p), light->context);
    if (light->lens.projection == VELO_PROJECTION_PARALLEL)
        return blocker <= -depth;
    return blocker * depth <= 1;
}
