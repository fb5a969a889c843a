/* A triangle as a whole, as the camera has it. */
#ifndef VELO_PIPELINE_IN_VIEW_H
#define VELO_PIPELINE_IN_VIEW_H

#include "math/affine.h"
#include "scene/mesh/mesh.h"

static inline void velo_triangle_in_view(const velo_mesh *mesh, uint32_t triangle,
                                         const velo_mat4 *to_view, velo_vec3 corners[3])
{
    for (int i = 0; i < 3; i++)
        corners[i] = velo_affine_point(to_view, velo_mesh_position(&mesh->data, 3 * triangle + i));
}

/* The point that stands for a whole triangle when it is culled or sorted. */
static inline velo_vec3 velo_centroid(const velo_vec3 corners[3])
{
    const velo_vec3 sum = velo_vec3_add(velo_vec3_add(corners[0], corners[1]), corners[2]);
    return velo_v3(sum.x / 3, sum.y / 3, sum.z / 3);
}

#endif
