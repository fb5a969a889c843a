/* Directional lights (suns), point lights and spotlights. */
#ifndef VELO_LIGHT_H
#define VELO_LIGHT_H

#include <velo/color.h>
#include <velo/vector.h>

/* Where a light's rays come from. */
typedef enum {
    VELO_LIGHT_SUN,   /* directional: parallel rays along `direction` */
    VELO_LIGHT_POINT, /* from `position`, in all directions */
    VELO_LIGHT_SPOT,  /* from `position`, in a cone about `direction` */
} velo_light_kind;

/* Attenuation: how a point light or a spotlight weakens with distance, in world units. */
typedef enum { VELO_FALLOFF_NONE, VELO_FALLOFF_SQUARE /* 1 / distance^2 */ } velo_falloff;

/* Its position and direction are in its node's space. Start from velo_light_defaults. */
typedef struct {
    velo_light_kind kind;
    velo_vec3 position;
    velo_vec3 direction; /* the way the light travels; any length but 0 */
    velo_color color;
    float intensity; /* from 0 */
    velo_falloff falloff;
    float angle;    /* of a spot's whole cone, in radians, up to pi */
    float softness; /* 0 to 1: the outer fraction of that angle over which the light fades */
    bool shadow;
} velo_light;

/* A white directional light of intensity 1 that shines straight down and casts no shadow. */
VELO_API velo_light velo_light_defaults(void);

#endif
