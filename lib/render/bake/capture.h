/* Drawing the six faces of an environment from within the scene. */
#ifndef VELO_RENDER_BAKE_CAPTURE_H
#define VELO_RENDER_BAKE_CAPTURE_H

#include "render/frame/tiles.h"

/* Uses the frame as room to work in. On failure the result must still be freed. */
bool velo_capture_cube(const velo_workers *workers, velo_frame *frame, const velo_scene *scene,
                       const velo_capture *capture, velo_captured *captured, velo_error *error);

#endif
