/* The private definition of an environment, which is a cube map. */
#ifndef VELO_IMAGE_ENVIRONMENT_H
#define VELO_IMAGE_ENVIRONMENT_H

#include "image/texture.h"

#include <velo/environment.h>

enum { VELO_CUBE_FACES = 6 };

struct velo_environment {
    atomic_int references;
    int size; /* texels along a side of a face */

    /* Set for a capture: its axes are the world's, so sky_up and sky_turn do not apply. */
    bool in_world_axes;

    /* The faces in order, each with its bottom row first. Each has a border of one texel, copied
     * from its neighbours, so that bilinear filtering needs no special case at the edges. */
    velo_texel *texels;
};

/* Allocates a black cube map. Fill its faces, and then join them, which fills the borders. */
velo_environment *velo_environment_allocate(int size, velo_error *error);
void velo_environment_join_faces(velo_environment *environment);

/* Adds a reference to an environment. NULL is allowed. */
void velo_environment_hold(velo_environment *environment);

/* The face that a direction points at, which is chosen by its largest component. */
velo_cube_face velo_cube_face_toward(velo_vec3 direction);

/* x and y run from -1 to size. */
static inline velo_texel *velo_cube_texel(const velo_environment *environment, int face, int x,
                                          int y)
{
    const int stride = environment->size + 2;
    return &environment->texels[(face * stride + y + 1) * stride + x + 1];
}

#endif
