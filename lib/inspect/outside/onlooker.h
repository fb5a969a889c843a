/* Placing the second camera. */
#ifndef VELO_INSPECT_OUTSIDE_ONLOOKER_H
#define VELO_INSPECT_OUTSIDE_ONLOOKER_H

#include "inspect/outside/subject.h"

/* Places a flat camera of this size to see the subject well. It changes the frame's view. */
bool velo_aim_observer(velo_camera *observer, velo_frame *frame, const velo_subject *subject,
                       int width, int height, velo_error *error);

#endif
