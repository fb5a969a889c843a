/* Rendering never changes a scene. Where a frame needs a shape's mesh or material to be different,
 * it makes a stand-in, in memory that it keeps for the next frame. */
#ifndef VELO_RENDER_FRAME_STAND_IN_H
#define VELO_RENDER_FRAME_STAND_IN_H

#include "base/memory.h"
#include "engine/shape.h"
#include "scene/animation/skin.h"

typedef struct {
    VELO_ARRAY(struct velo_stand_in *) all; /* pointers, because shapes point into them */
    size_t used;
    VELO_ARRAY(velo_bone_move) moves;
} velo_stand_ins;

/* Gives a skinned shape its mesh as the bones bend it, from the combined matrices of them all. If
 * it is not the node's own mesh, `origins` says which vertex of that each of its own stands for. */
bool velo_stand_in_posed(velo_stand_ins *stand_ins, velo_shape *shape, const uint32_t *origins,
                         const velo_posed_bone *bones, velo_error *error);

/* Gives a shape a copy of its material, and returns that to be changed. */
velo_material *velo_stand_in_material(velo_stand_ins *stand_ins, velo_shape *shape,
                                      velo_error *error);

/* Gives a shape its material with the choices that are forced, if that changes it. */
bool velo_stand_in_forced(velo_stand_ins *stand_ins, velo_shape *shape, const velo_overrides *force,
                          velo_error *error);

/* Gives a shape its material so faint that what is inside shows through. */
bool velo_stand_in_faint(velo_stand_ins *stand_ins, velo_shape *shape, velo_error *error);

void velo_stand_ins_free(velo_stand_ins *stand_ins);

#endif
