/* Shade: how much of one light a point sends toward the eye. */
#include "math/scalar.h"
#include "pipeline/lighting.h"

velo_cone velo_spot_cone(const velo_light *light)
{
    const float rim = cosf(light->angle / 2);
    const float core = cosf((1 - light->softness) * light->angle / 2);
    return (velo_cone){rim, 1 / velo_max(core - rim, 1e-12f)};
}

/* The share of a point light or a spot that reaches a point at this offset from it. */
static float reach(const velo_light *light, velo_vec3 offset)
{
    float share = light->falloff == VELO_FALLOFF_SQUARE ? 1 / velo_vec3_dot(offset, offset) : 1;
    if (light->kind == VELO_LIGHT_SPOT) {
        const velo_cone cone = velo_spot_cone(light);
        const float cosine =
            velo_vec3_dot(velo_vec3_unit(offset), velo_vec3_unit(light->direction));
        const float t = velo_clamp((cosine - cone.rim) * cone.sharpness, 0, 1);
        share *= t * t * (3 - 2 * t); /* an S-curve, so that the fade has no visible start or end */
    }
    return share;
}

velo_reflected_light velo_shade(const velo_surface *surface, const velo_material *material,
                                const velo_light *light)
{
    const bool sun = light->kind == VELO_LIGHT_SUN;
    const velo_vec3 travel =
        sun ? light->direction : velo_vec3_sub(surface->position, light->position);
    const velo_vec3 to_light = velo_vec3_unit(velo_vec3_scale(travel, -1));

    /* Lambert: slanting light is spread over more surface. */
    float diffuse = velo_vec3_dot(surface->normal, to_light);
    if (!(diffuse > 0))
        return (velo_reflected_light){0, 0};

    /* Blinn: the highlight is where the normal lies halfway between the light and the eye. */
    const velo_vec3 halfway = velo_vec3_unit(velo_vec3_add(to_light, surface->to_eye));
    float highlight =
        powf(velo_clamp(velo_vec3_dot(surface->normal, halfway), 0, 1), material->shininess);

    if (material->shading == VELO_SHADING_TOON) {
        diffuse = ceilf(velo_min(diffuse, 1) * material->bands) / material->bands;
        highlight = highlight > 0.5f;
    }
    const float arriving = light->intensity * (sun ? 1 : reach(light, travel));
    return (velo_reflected_light){arriving * diffuse, arriving * material->specular * highlight};
}
