/* A lens, made ready for drawing triangles through. */
#ifndef VELO_PIPELINE_VIEWPORT_H
#define VELO_PIPELINE_VIEWPORT_H

#include "pipeline/lens.h"

enum { VELO_CLIP_PLANES = 6 };

/* A flat screen is a matrix from view space to clip space, and the planes there that bound it. */
typedef struct {
    velo_mat4 projection;
    velo_vec4 planes[VELO_CLIP_PLANES];
} velo_flat_screen;

typedef struct {
    velo_lens lens;
    velo_clip rule;
    velo_lens cut; /* the lens that triangles are cut to: only the exact rule cuts at the angle */

    int screen_count; /* none if curved, two if hybrid (the farther first), and else one */
    velo_flat_screen screens[2];
} velo_viewport;

velo_viewport velo_viewport_make(const velo_lens *lens, velo_clip rule);

#endif
