/* Materials: deciding once, and not at every pixel, what work a surface needs. Lessons 14 and 22.
 */
#include "pipeline/material.h"

#include "image/texture.h"
#include "math/scalar.h"

/* Left to itself, alpha is tested if it is only ever 0 or 1, and blended if it is ever between. */
static unsigned alpha_needs(const velo_material *material, bool translucent_vertices)
{
    const velo_texels texels = material->texture ? material->texture->kind : VELO_TEXELS_OPAQUE;
    if (material->alpha != VELO_ALPHA_AUTO)
        return material->alpha == VELO_ALPHA_CUTOUT ? VELO_NEEDS_ALPHA_TEST
                                                    : VELO_NEEDS_ALPHA_BLEND;
    if (translucent_vertices || material->soft || texels == VELO_TEXELS_TRANSLUCENT)
        return VELO_NEEDS_ALPHA_BLEND;
    return texels == VELO_TEXELS_CLEAR_OR_OPAQUE ? VELO_NEEDS_ALPHA_TEST : 0;
}

static unsigned other_needs(const velo_material *m)
{
    const bool lit = m->shading != VELO_SHADING_UNLIT;
    return (m->texture ? VELO_NEEDS_TEXTURE : 0) | (m->soft ? VELO_NEEDS_SOFTNESS : 0) |
           (m->affine ? VELO_NEEDS_AFFINE_UVS : 0) | (lit ? VELO_NEEDS_LIGHT : 0) |
           (m->shading == VELO_SHADING_FLAT ? VELO_NEEDS_FACE_NORMAL : 0) |
           (m->shading == VELO_SHADING_GOURAUD ? VELO_NEEDS_GOURAUD : 0) |
           (m->shading == VELO_SHADING_TOON ? VELO_NEEDS_BANDS : 0) |
           (lit && m->specular > 0 ? VELO_NEEDS_HIGHLIGHT : 0) |
           (m->emission.r + m->emission.g + m->emission.b > 0 ? VELO_NEEDS_EMISSION : 0) |
           (m->reflect > 0 ? VELO_NEEDS_ENVIRONMENT : 0) | (m->mirror > 0 ? VELO_NEEDS_MIRROR : 0) |
           (m->fragment_shader ? VELO_NEEDS_SHADER : 0);
}

velo_compiled_material velo_compile_material(const velo_material *material,
                                             bool translucent_vertices)
{
    const velo_material *m = material;
    return (velo_compiled_material){
        .needs = alpha_needs(m, translucent_vertices) | other_needs(m),
        .opacity = m->opacity * m->color.a,
        .color = {m->color.r, m->color.g, m->color.b, 1},
        .emission = m->emission,
        .specular = {m->specular, m->specular, m->specular, m->specular},
        .shininess = m->shininess,
        .bands = (float)m->bands,
        .mirror = m->mirror,
        .reflect = m->reflect,
        .blend = m->blend,
        .cull_back = m->cull_back,
        .slots[VELO_SLOT_BASE_COLOR] = {m->texture, m->filter, m->wrap, m->uv_scale},
        .environment = m->environment,
        .fragment_shader = m->fragment_shader,
        .shader_context = m->shader_context,
    };
}

/* What alpha is multiplied by. A soft material fades toward its rim, like a particle. */
float velo_softness(const velo_compiled_material *material, velo_vec2 uv)
{
    if (!velo_needs(material, VELO_NEEDS_SOFTNESS))
        return 1;
    const float x = 2 * uv.x - 1, y = 2 * uv.y - 1;
    const float inside = velo_max(1 - (x * x + y * y), 0);
    return inside * inside * inside;
}

/* The user's own function has the last word on a fragment's colour. */
velo_color velo_run_fragment_shader(const velo_compiled_material *material,
                                    const velo_surface *surface, velo_color lit)
{
    return velo_needs(material, VELO_NEEDS_SHADER)
               ? material->fragment_shader(surface, lit, material->shader_context)
               : lit;
}
