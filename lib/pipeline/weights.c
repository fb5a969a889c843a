/* Perspective correction: from weights on the screen to weights on the triangle. */
#include "pipeline/weights.h"

/* On the screen the far part of a triangle is squeezed, so halfway across is not halfway along.
 * What does vary evenly across the screen is anything divided by w. */
velo_vec3 velo_perspective_weights(velo_vec3 screen_weights, velo_vec3 w)
{
    return velo_shares(
        (velo_dvec3){screen_weights.x / w.x, screen_weights.y / w.y, screen_weights.z / w.z});
}
