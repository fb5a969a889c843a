/* Subdividing a mesh, without changing its shape. */
#ifndef VELO_SCENE_MESH_SUBDIVIDE_H
#define VELO_SCENE_MESH_SUBDIVIDE_H

#include "base/memory.h"
#include "scene/animation/skin.h"

/* Where the new vertices lie. They follow the old ones, each midway between two that come before
 * it. Start from {0}, and free its items. */
typedef struct {
    uint32_t a, b;
} velo_midpoint;

typedef VELO_ARRAY(velo_midpoint) velo_midpoints;

/* The number of triangles or lines that a mesh would have. Fails past the limit. */
bool velo_subdivided_count(const velo_mesh *mesh, int times, size_t *count, velo_error *error);

/* As velo_mesh_subdivide, but it also lists the midpoints that it added. */
velo_mesh *velo_subdivide(const velo_mesh *mesh, int times, velo_midpoints *midpoints,
                          velo_error *error);

/* The bone weights of a skinned shape once its mesh has these midpoints. They refer to one more
 * bone than the shape has, which must be left NULL. */
velo_skin_weights *velo_subdivide_weights(const velo_node *shape, const velo_midpoints *midpoints,
                                          velo_error *error);

/* Gives a shape its subdivided mesh and, if it has a skin, the weights for that. */
bool velo_node_refine(velo_node *shape, velo_mesh *mesh, velo_skin_weights *weights,
                      velo_error *error);

#endif
