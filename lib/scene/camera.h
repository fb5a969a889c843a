/* The two functions of lens/lens.h that the scene file's tracks use. */
#ifndef VELO_SCENE_CAMERA_H
#define VELO_SCENE_CAMERA_H

#include <velo/camera.h>

#define velo_is_curved(projection) (velo_projection_traits_of(projection)->curved)
velo_extent velo_camera_picture(const velo_camera *camera, int width, int height);

#endif
