/* Lifts the point in the light's space, and compares depths instead of nearness. */
#include <velo/velo.h>

bool velo_is_lit(const velo_light_view *light, velo_vec3 position, velo_vec3 normal, float bias)
{
    const velo_vec3 p =
        velo_vec3_add(velo_mat4_point(light->view, position),
                      velo_mat4_direction(light->view, velo_vec3_scale(normal, bias)));
    const float depth = velo_lens_depth(&light->lens, p);
    const float stored = light->read_map(velo_lens_project(&light->lens, p), light->context);
    if (depth < light->lens.near_depth || isinf(stored))
        return true;
    return depth < (light->lens.projection == VELO_PROJECTION_PARALLEL ? -stored : 1 / stored);
}
