/* Lighting the texels of a shape's atlas. */
#ifndef VELO_RENDER_BAKE_TEXELS_H
#define VELO_RENDER_BAKE_TEXELS_H

#include "base/pool.h"
#include "render/bake/atlas.h"
#include "render/frame/frame.h"

/* Lights one side of a shape, into pixels as large as its atlas. The frame's shadow maps must have
 * been drawn. */
bool velo_light_texels(velo_pool *pool, const velo_frame *frame, const velo_shape *shape,
                       const velo_atlas *atlas, bool front, velo_pixels pixels, velo_error *error);

#endif
