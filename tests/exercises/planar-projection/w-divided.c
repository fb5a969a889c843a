#include <velo/velo.h>

velo_screen_vertex velo_project_vertex(velo_clip_vertex vertex, int width, int height)
{
    velo_vec4 p = vertex.position;
    p.x /= p.w;
    p.y /= p.w;
    p.z /= p.w;
    p.w /= p.w;
    return (velo_screen_vertex){
        {(1 + p.x) * width / 2, (1 - p.y) * height / 2}, p.z, p.w, vertex.weights};
}
