/* Converting between directions and spherical coordinates. */
#include <velo/vector.h>

velo_vec3 velo_heading_to_direction(velo_heading heading)
{
    const float horizontal = sinf(heading.theta);
    return velo_v3(horizontal * cosf(heading.phi), horizontal * sinf(heading.phi),
                   cosf(heading.theta));
}

/* atan2 finds the right quadrant, unlike atan(y / x), and is precise at the poles, unlike acos. */
velo_heading velo_heading_from_direction(velo_vec3 direction)
{
    const float horizontal = hypotf(direction.x, direction.y);
    return (velo_heading){.theta = atan2f(horizontal, direction.z),
                          .phi = horizontal > 0 ? atan2f(direction.y, direction.x) : 0};
}
