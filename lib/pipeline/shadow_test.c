/* The shadow test: a point is lit if the light's own z-buffer holds nothing nearer. */
#include <velo/stages.h>

bool velo_is_lit(const velo_light_view *light, velo_vec3 position, velo_vec3 normal, float bias)
{
    /* A texel has one depth, though the surface slopes across it. Half of the surface would be in
     * its own shadow ("acne") if the point were not first lifted off it. */
    const velo_vec3 lifted = velo_vec3_add(position, velo_vec3_scale(normal, bias));

    const velo_vec3 seen = velo_mat4_point(light->view, lifted);
    const float depth = -seen.z;
    if (!(depth >= light->lens.near_depth))
        return true;

    const float nearness = light->lens.projection == VELO_PROJECTION_PARALLEL ? -depth : 1 / depth;
    const float stored = light->read_map(velo_lens_project(&light->lens, seen), light->context);
    return nearness >= stored;
}
