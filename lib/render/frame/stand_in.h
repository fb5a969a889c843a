/* Rendering never changes a scene. Where bones bend a shape's mesh, a frame
 * makes a stand-in, in memory that it keeps for the next frame. */
#ifndef VELO_RENDER_FRAME_STAND_IN_H
#define VELO_RENDER_FRAME_STAND_IN_H

#include "base/memory.h"
#include "engine/shape.h"
#include "scene/animation/skin.h"

typedef struct {
    VELO_ARRAY(struct velo_stand_in *) all; /* pointers, because shapes point into them */
    size_t used;
    VELO_ARRAY(velo_skinning_matrix) moves;
} velo_stand_ins;

/* Gives a skinned shape its mesh as the bones bend it, from the combined matrices of them all. If
 * it is not the node's own mesh, `origins` says which vertex of that each of its own stands for. */
bool velo_stand_in_posed(velo_stand_ins *stand_ins, velo_shape *shape, const uint32_t *origins,
                         const velo_posed_bone *bones, velo_error *error);

void velo_stand_ins_free(velo_stand_ins *stand_ins);

#endif
