#include <velo/velo.h>

velo_screen_vertex velo_project_vertex(velo_clip_vertex vertex, int width, int height)
{
    const int middle_x = width / 2, middle_y = height / 2;
    const velo_vec4 p = vertex.position;
    velo_screen_vertex result = {.nearness = p.z / p.w, .w = p.w, .weights = vertex.weights};
    result.pixel.x = middle_x + middle_x * p.x / p.w;
    result.pixel.y = middle_y - middle_y * p.y / p.w;
    return result;
}
