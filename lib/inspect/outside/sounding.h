/* A quick look round a frame: a tiny picture that has only depth. */
#ifndef VELO_INSPECT_OUTSIDE_SOUNDING_H
#define VELO_INSPECT_OUTSIDE_SOUNDING_H

#include "inspect/outside/subject.h"

enum { VELO_SOUNDING_SIDE = 32, VELO_SOUNDING_RAYS = VELO_SOUNDING_SIDE * VELO_SOUNDING_SIDE };

typedef struct {
    velo_vec3 point; /* in the subject's view space */
    float depth;     /* by the sounding's lens */
} velo_hit;

/* The opaque surfaces that its rays met, nearest first. */
typedef struct {
    velo_hit hits[VELO_SOUNDING_RAYS];
    int count;
    bool reaches_sides; /* there are hits in its first or last column */
} velo_sounding;

/* Looks from the subject's eye through a lens of any size, with `turn` applied after the subject's
 * view. The frame is left looking that way. */
bool velo_take_sounding(velo_sounding *sounding, velo_frame *frame, const velo_subject *subject,
                        velo_lens lens, velo_mat4 turn, velo_error *error);

#endif
