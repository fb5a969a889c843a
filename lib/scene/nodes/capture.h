/* The cubes that are to be captured from a scene, and what capturing leaves with them. */
#ifndef VELO_SCENE_NODES_CAPTURE_H
#define VELO_SCENE_NODES_CAPTURE_H

#include <velo/scene.h>

/* All zero stands for nothing. */
typedef struct {
    velo_environment *cube;
    velo_image *image; /* the faces, side by side */
} velo_captured;

/* An environment never changes. So materials hold an empty one, the token, and each frame puts the
 * captured cube in its place. */
typedef struct velo_capture {
    velo_environment *token;
    velo_vec3 center;
    int size;
    velo_captured kept;
} velo_capture;

/* Leaves it all zero. */
void velo_captured_free(velo_captured *captured);

void velo_scene_free_captures(velo_scene *scene);

/* The capture that an environment is the token of, or NULL. */
const velo_capture *velo_find_capture(const velo_scene *scene, const velo_environment *token);

#endif
