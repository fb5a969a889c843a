/* Opening a building up like a doll's house, so that the observer sees the eye inside it. */
#ifndef VELO_INSPECT_OUTSIDE_CUTAWAY_H
#define VELO_INSPECT_OUTSIDE_CUTAWAY_H

#include "inspect/outside/subject.h"

/* Everything above `ceiling` is removed, and so is everything both past `wall` and above `sill`.
 * Each is measured from the eye, and the first two are INFINITY if nothing need be removed. */
typedef struct {
    velo_vec3 up, outward; /* `outward` is horizontal, and points to the observer's side */
    float ceiling, wall, sill;
} velo_cutaway;

/* This changes the frame's view. */
bool velo_plan_cutaway(velo_cutaway *cutaway, velo_frame *frame, const velo_subject *subject,
                       const velo_camera *observer, velo_error *error);

static inline bool velo_cuts_anything(const velo_cutaway *cutaway)
{
    return cutaway->ceiling < INFINITY || cutaway->wall < INFINITY;
}

/* The depth up to which a ray stays where normal . point > offset. It is never infinite. */
static inline float velo_depth_beyond(const velo_ray *ray, velo_vec3 normal, float offset)
{
    const float clearance = velo_vec3_dot(ray->origin, normal) - offset;
    const float descent = -velo_vec3_dot(ray->direction, normal);
    return velo_clamp(clearance / velo_max(descent, 1e-12f), 0, 1e30f);
}

/* The depth at which one of the observer's rays leaves the removed region. */
static inline float velo_cutaway_depth(const velo_cutaway *cutaway, const velo_ray *ray)
{
    return velo_max(velo_depth_beyond(ray, cutaway->up, cutaway->ceiling),
                    velo_min(velo_depth_beyond(ray, cutaway->outward, cutaway->wall),
                             velo_depth_beyond(ray, cutaway->up, cutaway->sill)));
}

#endif
