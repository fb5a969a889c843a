/* The inside of an environment. */
#ifndef VELO_IMAGE_ENVIRONMENT_H
#define VELO_IMAGE_ENVIRONMENT_H

#include "image/texture.h"

#include <velo/environment.h>

enum { VELO_CUBE_FACES = 6 };

struct velo_environment {
    atomic_int holders;
    int size; /* texels along a side of a face */

    /* For a capture to set: its axes are the world's, so sky_up and sky_turn leave it alone. */
    bool in_world_axes;

    /* One face after another, bottom row first. Round each runs a border of one texel, copied from
     * its neighbours, so that filtering crosses the cube's edges without knowing of them. */
    velo_texel *texels;
};

/* A black cube. Whoever fills its faces then joins them, which fills the borders. */
velo_environment *velo_environment_allocate(int size, velo_error *error);
void velo_environment_join_faces(velo_environment *environment);

/* Takes another hold on an environment. NULL is allowed. */
void velo_environment_hold(velo_environment *environment);

/* The face that a direction points at: that of its longest component. */
velo_cube_face velo_cube_face_toward(velo_vec3 direction);

/* x and y run from -1 to size. */
static inline velo_texel *velo_cube_texel(const velo_environment *environment, int face, int x,
                                          int y)
{
    const int stride = environment->size + 2;
    return &environment->texels[(face * stride + y + 1) * stride + x + 1];
}

#endif
