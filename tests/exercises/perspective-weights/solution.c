/* Over the common denominator w.x w.y w.z, with the last weight as what remains. */
#include <velo/velo.h>

velo_vec3 velo_perspective_weights(velo_vec3 screen_weights, velo_vec3 w)
{
    const float a = screen_weights.x * w.y * w.z, b = screen_weights.y * w.z * w.x;
    const float sum = a + b + screen_weights.z * w.x * w.y;
    return velo_v3(a / sum, b / sum, 1 - a / sum - b / sum);
}
