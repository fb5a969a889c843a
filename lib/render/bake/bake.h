/* Giving a shape a texture that holds its own light and shadows. */
#ifndef VELO_RENDER_BAKE_BAKE_H
#define VELO_RENDER_BAKE_BAKE_H

#include "base/pool.h"
#include "render/frame/frame.h"

/* Bakes one of a frame's shapes, once its shadow maps have been drawn. On failure the result must
 * still be freed. */
bool velo_bake_shape(velo_pool *pool, const velo_frame *frame, const velo_shape *shape,
                     velo_baked *baked, velo_error *error);

#endif
