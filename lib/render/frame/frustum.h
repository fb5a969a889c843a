/* Frustum culling: making the frustum of a rectangle, and testing bounding spheres against it. */
#ifndef VELO_RENDER_FRAME_FRUSTUM_H
#define VELO_RENDER_FRAME_FRUSTUM_H

#include "engine/frustum.h"

#include <velo/stages.h>

/* What a rectangle of pixels sees, with a margin of more pixels all round. */
velo_frustum velo_frustum_of(const velo_lens *lens, velo_rect rect, float margin);

/* The signed distance of a point from a side, positive inside. */
float velo_frustum_side_clearance(const velo_frustum_side *side, velo_vec3 point);

/* False only if no part of a sphere can be inside. The matrix takes its centre to view space, and
 * stretches its radius by at most `stretch`. */
bool velo_frustum_touches(const velo_frustum *frustum, velo_sphere sphere, const velo_mat4 *to_view,
                          float stretch);

enum { VELO_SIFT_COUNT = 32 };

/* The same test on a batch of spheres, with SIMD. It lists the indices of those among the first
 * `count` that pass, and returns their number. */
int velo_frustum_sift(const velo_frustum *frustum, const velo_sphere spheres[VELO_SIFT_COUNT],
                      int count, const velo_mat4 *to_view, float stretch,
                      int passed[VELO_SIFT_COUNT]);

#endif
