/* A quick look round a frame: a tiny picture that has only depth. */
#ifndef VELO_INSPECT_OUTSIDE_DEPTH_PROBE_H
#define VELO_INSPECT_OUTSIDE_DEPTH_PROBE_H

#include "inspect/outside/subject.h"

enum {
    VELO_DEPTH_PROBE_SIDE = 32,
    VELO_DEPTH_PROBE_RAYS = VELO_DEPTH_PROBE_SIDE * VELO_DEPTH_PROBE_SIDE
};

typedef struct {
    velo_vec3 point; /* in the subject's view space */
    float depth;     /* by the probe's lens */
} velo_hit;

/* The opaque surfaces that its rays met, nearest first. */
typedef struct {
    velo_hit hits[VELO_DEPTH_PROBE_RAYS];
    int count;
    bool reaches_sides; /* there are hits in its first or last column */
} velo_depth_probe;

/* Looks from the subject's eye through a lens of any size, with `turn` applied after the subject's
 * view. The frame is left looking that way. */
bool velo_probe_depths(velo_depth_probe *probe, velo_frame *frame, const velo_subject *subject,
                       velo_lens lens, velo_mat4 turn, velo_error *error);

#endif
