/* Choosing what a material's alpha is to mean. */
#ifndef VELO_RENDER_FRAME_ALPHA_H
#define VELO_RENDER_FRAME_ALPHA_H

#include "image/texture.h"

#include <velo/material.h>

/* The material's alpha mode. AUTO is left only if there is no alpha to heed. */
static inline velo_alpha velo_alpha_mode(const velo_material *material, bool translucent_vertices)
{
    const velo_texels texels = material->texture ? material->texture->kind : VELO_TEXELS_OPAQUE;
    if (material->alpha != VELO_ALPHA_AUTO)
        return material->alpha;
    if (translucent_vertices || material->soft || texels == VELO_TEXELS_TRANSLUCENT)
        return VELO_ALPHA_BLEND;
    return texels == VELO_TEXELS_CLEAR_OR_OPAQUE ? VELO_ALPHA_CUTOUT : VELO_ALPHA_AUTO;
}

#endif
