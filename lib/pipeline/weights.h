/* Weights: a place in a triangle, given as the shares of its three corners. */
#ifndef VELO_PIPELINE_WEIGHTS_H
#define VELO_PIPELINE_WEIGHTS_H

#include "math/precise.h"

#include <velo/stages.h>

static inline velo_vec3 velo_weigh(velo_vec3 a, velo_vec3 b, velo_vec3 c, velo_vec3 weights)
{
    return velo_vec3_add(
        velo_vec3_add(velo_vec3_scale(a, weights.x), velo_vec3_scale(b, weights.y)),
        velo_vec3_scale(c, weights.z));
}

static inline velo_vec2 velo_weigh_uv(velo_vec2 a, velo_vec2 b, velo_vec2 c, velo_vec3 weights)
{
    return velo_v2(a.x * weights.x + b.x * weights.y + c.x * weights.z,
                   a.y * weights.x + b.y * weights.y + c.y * weights.z);
}

/* Three parts, as shares of their sum. */
static inline velo_vec3 velo_shares(velo_dvec3 parts)
{
    return velo_narrow(velo_dvec3_scale(parts, 1 / velo_dvec3_sum(parts)));
}

/* How fast the shares change when the parts change at `slope`: the quotient rule. */
static inline velo_vec3 velo_shares_slope(velo_dvec3 parts, velo_dvec3 slope)
{
    const double over_sum = 1 / velo_dvec3_sum(parts);
    const velo_dvec3 dilution = velo_dvec3_scale(parts, velo_dvec3_sum(slope) * over_sum);
    return velo_narrow(velo_dvec3_scale(velo_dvec3_sub(slope, dilution), over_sum));
}

#endif
