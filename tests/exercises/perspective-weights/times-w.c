#include <velo/velo.h>

velo_vec3 velo_perspective_weights(velo_vec3 screen_weights, velo_vec3 w)
{
    const float a = screen_weights.x * w.x, b = screen_weights.y * w.y, c = screen_weights.z * w.z;
    return velo_v3(a / (a + b + c), b / (a + b + c), c / (a + b + c));
}
