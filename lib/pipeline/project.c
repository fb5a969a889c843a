/* Project: from clip space to the picture. Dividing by w is what makes far things small. */
#include <velo/stages.h>

velo_screen_vertex velo_project_vertex(velo_clip_vertex vertex, int width, int height)
{
    const velo_vec4 p = vertex.position;
    const float shrink = 1 / p.w, half_width = width / 2.0f, half_height = height / 2.0f;
    return (velo_screen_vertex){
        /* y is up in clip space, but rows are counted downward. */
        .pixel = {half_width + half_width * (p.x * shrink),
                  half_height - half_height * (p.y * shrink)},
        .nearness = p.z * shrink,
        .w = p.w,
        .weights = vertex.weights,
    };
}
