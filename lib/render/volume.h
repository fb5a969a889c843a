#ifndef VELO_RENDER_VOLUME_H
#define VELO_RENDER_VOLUME_H

#include "pipeline/volume.h"

#include <velo/stages.h>

/* What a rectangle of pixels sees, with a margin of more pixels all round. */
velo_volume velo_volume_of(const velo_lens *lens, velo_rect rect, float margin);

/* How far a point is inside a wall. */
float velo_wall_clearance(const velo_wall *wall, velo_vec3 point);

/* False only if no part of a ball can be inside. The matrix takes its centre to view space, and
 * stretches its radius by at most `stretch`. */
bool velo_volume_touches(const velo_volume *volume, velo_ball ball, const velo_mat4 *to_view,
                         float stretch);

#endif
