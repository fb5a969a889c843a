/* Find the direction of a ray after it bounces off a mirror.
 *
 * `ray` points toward the mirror, and `normal` away from it. Both may have any length but zero. The
 * result is as long as `ray`.
 *
 * Hint: the part of the ray that lies along the normal is reversed, and the rest is kept.
 */
#include <velo/velo.h>

velo_vec3 bounce(velo_vec3 ray, velo_vec3 normal);

velo_vec3 bounce(velo_vec3 ray, velo_vec3 normal)
{
    /* Replace these lines with your own. */
    (void)normal;
    return ray;
}
