/* With a viewport matrix, which is applied before the divide. */
#include <velo/velo.h>

velo_screen_vertex velo_project_vertex(velo_clip_vertex vertex, int width, int height)
{
    const float w = (float)width, h = (float)height;
    const velo_mat4 viewport = {
        {{w / 2, 0, 0, w / 2}, {0, -h / 2, 0, h / 2}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
    const velo_vec4 p = velo_mat4_apply(viewport, vertex.position);
    return (velo_screen_vertex){{p.x / p.w, p.y / p.w}, p.z / p.w, p.w, vertex.weights};
}
