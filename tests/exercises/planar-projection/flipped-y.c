#include <velo/velo.h>

velo_screen_vertex velo_project_vertex(velo_clip_vertex vertex, int width, int height)
{
    const velo_vec4 p = vertex.position;
    const float x = (p.x / p.w + 1) * 0.5f * width;
    const float y = (p.y / p.w + 1) * 0.5f * height;
    return (velo_screen_vertex){{x, y}, p.z / p.w, p.w, vertex.weights};
}
