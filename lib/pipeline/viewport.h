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

/* On a curved screen the direction of a ray is  (x[column] scale[row], height[row], z[column]
 * scale[row]), or else that height is its origin's. So four short tables spare the tuned engine all
 * trigonometry. The columns run on to a multiple of 8. */
typedef struct {
    const float *x, *z, *scale, *height;
} velo_ray_tables;

typedef struct {
    velo_lens lens;
    velo_clip rule;

    /* The lens that triangles are cut to. The exact rule cuts them at the view angle. The others
     * keep or drop them whole, so for those the angle is widened to the whole picture. */
    velo_lens cut;
    velo_rect visible; /* the pixels within its angle */

    int screen_count; /* none if curved, two if hybrid (the farther first), and else one */
    velo_flat_screen screens[2];
    velo_ray_tables rays; /* if curved; render/ fills these in */
} velo_viewport;

velo_viewport velo_viewport_make(const velo_lens *lens, velo_clip rule);

#endif
