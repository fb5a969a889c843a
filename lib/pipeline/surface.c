/* From a fragment's weights to the point of the surface that it shows. */
#include "pipeline/surface.h"

#include "engine/shape.h"
#include "image/color.h"
#include "pipeline/weights.h"

static velo_vec2 uv_at(const velo_face *face, velo_vec3 weights)
{
    const velo_vertex *corners = face->corners;
    const velo_vec2 uv = velo_weigh_uv(corners[0].uv, corners[1].uv, corners[2].uv, weights);
    return velo_v2(uv.x * face->material->uv_scale.x, uv.y * face->material->uv_scale.y);
}

/* Undoes the perspective correction, which divided each weight by its corner's depth. */
static velo_vec3 affine_weights(const velo_face *face, velo_vec3 weights)
{
    const velo_vec3 w = face->divisors;
    return velo_shares((velo_dvec3){weights.x * w.x, weights.y * w.y, weights.z * w.z});
}

velo_vec2 velo_fragment_uv(const velo_face *face, const velo_fragment *fragment)
{
    const bool affine = face->material->affine;
    return uv_at(face, affine ? affine_weights(face, fragment->weights) : fragment->weights);
}

float velo_fragment_mip_level(const velo_face *face, const velo_fragment *fragment)
{
    if (face->material->filter != VELO_FILTER_TRILINEAR)
        return 0;
    return velo_mip_level(face->material->texture, uv_at(face, fragment->weights_dx),
                          uv_at(face, fragment->weights_dy));
}

static velo_color sample(const velo_face *face, const velo_fragment *fragment, velo_vec2 uv)
{
    const velo_texture *texture = face->material->texture;
    const velo_wrap wrap = face->material->wrap;
    if (face->material->filter == VELO_FILTER_NEAREST)
        return velo_sample_nearest(texture, 0, uv, wrap);
    if (face->material->filter == VELO_FILTER_BILINEAR)
        return velo_sample_bilinear(texture, 0, uv, wrap);
    const float level = velo_fragment_mip_level(face, fragment);
    velo_note(face->notes, texture.mip_level, level);
    return velo_sample_trilinear(texture, level, uv, wrap);
}

/* What a soft material multiplies alpha by: a bell that meets 0 at its rim without a crease. */
static float softness_at(velo_vec2 uv)
{
    const float x = 2 * uv.x - 1, y = 2 * uv.y - 1;
    const float inside = velo_max(1 - (x * x + y * y), 0);
    return inside * inside * inside;
}

velo_vec3 velo_shading_normal(const velo_face *face, velo_vec3 vertex_normal, bool front)
{
    const bool use_face =
        face->material->shading == VELO_SHADING_FLAT || velo_vec3_length(vertex_normal) == 0;
    return velo_vec3_scale(use_face ? face->normal : velo_vec3_unit(vertex_normal), front ? 1 : -1);
}

velo_surface velo_surface_at(const velo_face *face, const velo_fragment *fragment, bool front)
{
    const velo_material *material = face->material;
    const velo_vertex point = velo_interpolate(face->corners, fragment->weights);
    const velo_color paint = {material->color.r, material->color.g, material->color.b, 1};
    velo_surface surface = {
        .x = fragment->x,
        .y = fragment->y,
        .position = point.position,
        .normal = velo_shading_normal(face, point.normal, front),
        .face_normal = velo_vec3_scale(face->normal, front ? 1 : -1),
        .uv = velo_fragment_uv(face, fragment),
        .base = velo_color_mul(paint, point.color),
        .front = front,
    };
    velo_note_paint(face->notes, material, point.color);
    if (material->texture) {
        const velo_color texel = velo_unpremultiply(sample(face, fragment, surface.uv));
        surface.base = velo_color_mul(surface.base, texel);
        velo_note_texel(face->notes, material, surface.uv, texel);
    }
    if (material->soft) {
        surface.base.a *= softness_at(surface.uv);
        velo_note(face->notes, softness, softness_at(surface.uv));
    }
    return surface;
}

velo_color velo_run_fragment_shader(const velo_material *material, const velo_surface *surface,
                                    velo_color lit)
{
    return material->fragment_shader
               ? material->fragment_shader(surface, lit, material->shader_context)
               : lit;
}

float velo_coverage(const velo_material *material, velo_alpha mode, float alpha)
{
    return velo_opacity(material) * (mode == VELO_ALPHA_BLEND ? velo_clamp(alpha, 0, 1) : 1);
}
