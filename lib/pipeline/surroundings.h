/* What a ray meets when it leaves the scene. */
#ifndef VELO_PIPELINE_SURROUNDINGS_H
#define VELO_PIPELINE_SURROUNDINGS_H

#include "image/environment.h"
#include "pipeline/surface.h"

#include <velo/scene.h>

typedef struct {
    const velo_environment *sky; /* or NULL */
    velo_color plain;            /* what is reflected where there is no environment; opaque */
    velo_mat3 world_to_sky;      /* sky_up and sky_turn, undone */
} velo_surroundings;

/* From the world's axes to an environment's own. */
static inline velo_mat3 velo_world_to_environment(const velo_surroundings *surroundings,
                                                  const velo_environment *environment)
{
    return environment->in_world_axes ? velo_mat3_identity() : surroundings->world_to_sky;
}

/* The environment that a material reflects, or NULL. */
static inline const velo_environment *
velo_reflected_environment(const velo_surroundings *surroundings, const velo_material *material)
{
    return material->environment ? material->environment : surroundings->sky;
}

/* A surface's own colour, mixed with the environment that it reflects. The alpha stays. */
velo_color velo_reflect_environment(const velo_surroundings *surroundings, const velo_face *face,
                                    const velo_surface *surface, velo_color own);

#endif
