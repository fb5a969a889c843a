/* Framing a scene for a turntable. */
#ifndef CLI_FILM_SWEEP_H
#define CLI_FILM_SWEEP_H

#include <velo/velo.h>

/* Takes a camera that has framed the scene from one side, and moves it so that the scene stays in
 * view all the way round its target. */
bool frame_from_all_sides(velo_scene *scene, velo_camera *camera, velo_error *error);

#endif
