/* Giving a shape a texture that holds its own light and shadows. */
#ifndef VELO_RENDER_BAKE_BAKE_H
#define VELO_RENDER_BAKE_BAKE_H

#include "base/pool.h"
#include "render/bake/atlas.h"
#include "render/frame/frame.h"

/* Bakes one of a frame's shapes, once its shadow maps have been drawn. On failure the result must
 * still be freed. */
bool velo_bake_shape(velo_pool *pool, const velo_frame *frame, const velo_shape *shape,
                     velo_baked *baked, velo_error *error);

/* Lights one side of a shape, into pixels as large as its atlas. The frame's shadow maps must have
 * been drawn. */
bool velo_light_texels(velo_pool *pool, const velo_frame *frame, const velo_shape *shape,
                       const velo_atlas *atlas, bool front, velo_pixels pixels, velo_error *error);

#endif
