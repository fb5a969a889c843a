/* What a camera's settings come to. */
#ifndef VELO_SCENE_CAMERA_H
#define VELO_SCENE_CAMERA_H

#include <velo/camera.h>

static inline bool velo_is_curved(velo_projection projection)
{
    return projection == VELO_PROJECTION_CYLINDRICAL || projection == VELO_PROJECTION_SPHERICAL ||
           projection == VELO_PROJECTION_CYLINDRICAL_PARALLEL;
}

/* Whether all its rays start at the eye. */
static inline bool velo_is_perspective(velo_projection projection)
{
    return projection == VELO_PROJECTION_PLANAR || projection == VELO_PROJECTION_CYLINDRICAL ||
           projection == VELO_PROJECTION_SPHERICAL;
}

/* The edges of the picture on the screen, and those of the view angle, in velo_lens's units. */
velo_extent velo_camera_picture(const velo_camera *camera, int width, int height);
velo_extent velo_camera_view(const velo_camera *camera, velo_extent picture);

#endif
