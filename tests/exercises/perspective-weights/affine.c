/* One depth divides all three, and so cancels. */
#include <velo/velo.h>

velo_vec3 velo_perspective_weights(velo_vec3 screen_weights, velo_vec3 w)
{
    const float depth = velo_vec3_dot(screen_weights, w);
    const velo_vec3 v = velo_vec3_scale(screen_weights, 1 / depth);
    return velo_vec3_scale(v, 1 / (v.x + v.y + v.z));
}
