#include <velo/velo.h>

velo_vec3 velo_perspective_weights(velo_vec3 screen_weights, velo_vec3 w)
{
    screen_weights.x /= w.x;
    screen_weights.y /= w.y;
    screen_weights.z /= w.z;
    return screen_weights;
}
