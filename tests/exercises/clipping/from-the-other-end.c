/* Gives each end the share of its own distance. */
#include <velo/velo.h>

velo_polygon velo_clip_polygon(const velo_polygon *polygon, velo_vec4 plane)
{
    velo_polygon out = {0};
    for (int i = 0; i < polygon->count; i++) {
        const velo_clip_vertex a = polygon->corners[i],
                               b = polygon->corners[(i + 1) % polygon->count];
        const velo_vec4 p = a.position, q = b.position;
        const float da = velo_vec4_dot(p, plane), db = velo_vec4_dot(q, plane);
        if (da >= 0)
            out.corners[out.count++] = a;
        if ((da < 0) != (db < 0)) {
            const float s = da / (da - db), t = 1 - s;
            out.corners[out.count++] = (velo_clip_vertex){
                {s * p.x + t * q.x, s * p.y + t * q.y, s * p.z + t * q.z, s * p.w + t * q.w},
                velo_vec3_mix(a.weights, b.weights, t)};
        }
    }
    return out;
}
