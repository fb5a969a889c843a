/* Making the volumes of pipeline/volume.h, and testing things against them. */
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

enum { VELO_SIFT_COUNT = 32 };

/* The same test on so many balls at once, for much less than each would cost by itself. It lists
 * the places of those among the first `count` that pass, and returns how many do. */
int velo_volume_sift(const velo_volume *volume, const velo_ball balls[VELO_SIFT_COUNT], int count,
                     const velo_mat4 *to_view, float stretch, int passed[VELO_SIFT_COUNT]);

#endif
