#include "spring-water/vortex.h"

/* The acceleration is (2 spin v.y, -2 spin v.x): square to v, so it only turns v, at -2 spin
 * radians a step. Adding it to v would go along the tangent, and gain speed at every step.
 *
 * Both new parts come from the old ones. To update x, and then use the new x for y, is a common
 * slip: that is no rotation, and the particle spirals to a halt. */
velo_vec3 vortex_turn(velo_vec3 velocity, float spin, float steps)
{
    const float angle = -2 * spin * steps, c = cosf(angle), s = sinf(angle);
    return velo_v3(c * velocity.x - s * velocity.y, s * velocity.x + c * velocity.y, velocity.z);
}
