/* The camera that goes with the player, on either screen. `aspect` is width over height. */
#ifndef WALK_LENS_H
#define WALK_LENS_H

#include "walk/walker.h"

#include <velo/camera.h>

/* The whole horizontal angle that the picture takes in. */
float lens_angle(bool cylinder, float aspect);

velo_camera lens_camera(const walker *player, const maze *plan, bool cylinder, float aspect);

#endif
