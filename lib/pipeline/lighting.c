/* Adding up the lights. */
#include "pipeline/lighting.h"

#include "image/color.h"

/* Gouraud's way: shade the corners alone, and interpolate the results. */
static velo_reflected_light shade_by_corners(const velo_face *face, velo_vec3 weights, bool front,
                                             const velo_light *light)
{
    const float shares[] = {weights.x, weights.y, weights.z};
    velo_reflected_light sum = {0, 0};
    for (int i = 0; i < 3; i++) {
        const velo_surface corner = {.position = face->corners[i].position,
                                     .normal =
                                         velo_shading_normal(face, face->corners[i].normal, front),
                                     .to_eye = face->to_eye[i]};
        const velo_reflected_light there = velo_shade(&corner, face->material, light);
        sum.diffuse += shares[i] * there.diffuse;
        sum.specular += shares[i] * there.specular;
    }
    return sum;
}

static velo_color lit_color(const velo_lighting *lighting, const velo_face *face,
                            const velo_surface *surface, velo_vec3 weights)
{
    velo_color diffuse = lighting->ambient, specular = {0};
    velo_note(face->notes, ambient, lighting->ambient);
    for (size_t i = 0; i < lighting->count; i++) {
        const velo_lamp *lamp = &lighting->lamps[i];
        const velo_reflected_light reflected =
            face->material->shading == VELO_SHADING_GOURAUD
                ? shade_by_corners(face, weights, surface->front, &lamp->light)
                : velo_shade(surface, face->material, &lamp->light);
        velo_shadow_note *note = velo_note_light(face->notes, lamp->node, &lamp->light, reflected);
        const float visible =
            velo_lamp_visibility(lamp, surface->position, surface->face_normal, note);
        const velo_color light = velo_color_scale(lamp->light.color, visible);
        const velo_color scattered = velo_color_scale(light, reflected.diffuse);
        const velo_color highlight = velo_color_scale(light, reflected.specular);
        diffuse = velo_color_add(diffuse, scattered);
        specular = velo_color_add(specular, highlight);
        velo_note_share(face->notes, visible, scattered, highlight);
    }
    return velo_color_add(velo_color_mul(surface->base, diffuse), specular);
}

velo_color velo_light_surface(const velo_lighting *lighting, const velo_face *face,
                              const velo_surface *surface, velo_vec3 weights)
{
    const bool unlit = face->material->shading == VELO_SHADING_UNLIT;
    velo_color own = unlit ? surface->base : lit_color(lighting, face, surface, weights);
    own = velo_color_add(own, face->material->emission);
    own.a = surface->base.a;
    velo_note(face->notes, lit, own);
    return own;
}
