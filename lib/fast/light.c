/* Lighting a batch: velo_shade and velo_light_surface, for lanes. */
#include "fast/stages.h"

/* One light and one material, with the light in view space. */
typedef struct {
    const velo_light *light;
    const velo_material *material;
    const velo_lens *lens;
    velo_vec3 position, direction;
    velo_cone cone;
    float dullest; /* a cosine below this gives a highlight too faint for any pixel */
} pairing;

typedef struct {
    floats diffuse, specular;
} reflected_light;

static pairing pairing_of(const batch *b, const velo_light *light)
{
    const velo_material *material = b->shape->material;
    pairing p = {light, material, &b->pass->viewport->lens,
                 .direction = velo_mat4_direction(b->pass->view, light->direction), .dullest = 2};
    if (light->kind != VELO_LIGHT_SUN)
        p.position = velo_mat4_point(b->pass->view, light->position);
    if (light->kind == VELO_LIGHT_SPOT)
        p.cone = velo_spot_cone(light);
    /* c^shininess is below exp(-shininess (1 - c)), and exp(-20) is far below one step of sRGB. */
    if (material->specular > 0)
        p.dullest = velo_max(1 - 20 / material->shininess, 0);
    return p;
}

INLINE floats highlight_of(const pairing *p, vec3s position, vec3s normal, vec3s to_light)
{
    const vec3s halfway = add(to_light, to_eye(p->lens, position));
    const floats cosine = dot(normal, halfway) * inverse_root(dot(halfway, halfway));
    if (!any(cosine > p->dullest))
        return splat(0);
    return raised(clamped(cosine, 0, 1), p->material->shininess);
}

INLINE reflected_light shade(const pairing *p, vec3s position, vec3s normal, bool sun)
{
    vec3s to_light = splat3(velo_vec3_scale(p->direction, -1));
    floats arriving = splat(p->light->intensity);
    if (!sun) {
        const vec3s axis = to_light, offset = sub(splat3(p->position), position);
        const floats over_distance = inverse_root(dot(offset, offset));
        to_light = scale(offset, over_distance);
        if (p->light->falloff == VELO_FALLOFF_SQUARE)
            arriving *= over_distance * over_distance;
        if (p->light->kind == VELO_LIGHT_SPOT) {
            const floats t = clamped((dot(to_light, axis) - p->cone.rim) * p->cone.sharpness, 0, 1);
            arriving *= t * t * (3 - 2 * t);
        }
    }
    floats diffuse = most(dot(normal, to_light), splat(0)), highlight = {0};
    if (p->dullest < 1 && any(diffuse * arriving > 0))
        highlight = keep(diffuse > 0, highlight_of(p, position, normal, to_light));
    if (p->material->shading == VELO_SHADING_TOON) {
        const float bands = p->material->bands;
        diffuse = -floored(-least(diffuse, splat(1)) * bands) / bands;
        highlight = keep(highlight > 0.5f, splat(1));
    }
    return (reflected_light){arriving * diffuse, arriving * p->material->specular * highlight};
}

static reflected_light shade_by_corners(const pairing *p, const corner_data *corners)
{
    reflected_light sum = {0};
    for (int i = 0; i < 3; i++) {
        const reflected_light there =
            shade(p, corners->position[i], corners->normal[i], p->light->kind == VELO_LIGHT_SUN);
        sum.diffuse += corners->weight[i] * there.diffuse;
        sum.specular += corners->weight[i] * there.specular;
    }
    return sum;
}

static void add_lamp(const batch *b, const surfaces *s, const velo_lamp *lamp, vec3s *restrict sums)
{
    const pairing p = pairing_of(b, &lamp->light);
    const bool gouraud = p.material->shading == VELO_SHADING_GOURAUD;
    const bool sun = lamp->light.kind == VELO_LIGHT_SUN;
    floats diffuse[BATCH_BLOCKS], specular[BATCH_BLOCKS], visible[BATCH_BLOCKS];
    ints reached = {0};
    for (int i = 0; i < b->count; i++) {
        const reflected_light r = gouraud ? shade_by_corners(&p, &s->corners[i])
                                  : sun   ? shade(&p, s->position[i], s->normal[i], true)
                                          : shade(&p, s->position[i], s->normal[i], false);
        diffuse[i] = r.diffuse;
        specular[i] = r.specular;
        reached |= r.diffuse > 0;
    }
    if (!any(reached))
        return;

    const bool shadowed = lamp->shadow.face_count > 0;
    if (shadowed)
        velo_fast_shadow(b, s, lamp, visible);
    const velo_color color = lamp->light.color;
    for (int i = 0; i < b->count; i++) {
        const floats share = shadowed ? visible[i] : splat(1);
        sums[i].x += color.r * share * (s->color[i].r * diffuse[i] + specular[i]);
        sums[i].y += color.g * share * (s->color[i].g * diffuse[i] + specular[i]);
        sums[i].z += color.b * share * (s->color[i].b * diffuse[i] + specular[i]);
    }
}

void velo_fast_light(const batch *b, surfaces *s)
{
    const velo_lighting *lighting = b->pass->lighting;
    const velo_color ambient = lighting->ambient;
    vec3s sums[BATCH_BLOCKS];
    for (int i = 0; i < b->count; i++)
        sums[i] = (vec3s){s->color[i].r * ambient.r, s->color[i].g * ambient.g,
                          s->color[i].b * ambient.b};
    for (size_t i = 0; i < lighting->count; i++)
        add_lamp(b, s, &lighting->lamps[i], sums);
    for (int i = 0; i < b->count; i++) {
        s->color[i].r = sums[i].x;
        s->color[i].g = sums[i].y;
        s->color[i].b = sums[i].z;
    }
}
