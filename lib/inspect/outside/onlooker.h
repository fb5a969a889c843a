/* Placing the second camera. */
#ifndef VELO_INSPECT_OUTSIDE_ONLOOKER_H
#define VELO_INSPECT_OUTSIDE_ONLOOKER_H

#include "inspect/outside/subject.h"

/* Moves a flat camera to where it has a good view, of this size, of the subject. It leaves the
 * frame looking elsewhere. */
bool velo_aim_observer(velo_camera *observer, velo_frame *frame, const velo_subject *subject,
                       int width, int height, velo_error *error);

#endif
