/* A scripted player, for the demo and the tests. It can only look, and press keys. */
#ifndef JUMP_PILOT_H
#define JUMP_PILOT_H

#include "jump/play.h"

/* The keys for the next step, under this camera. Soon after the finish it asks for a new course. */
jump_controls jump_pilot(const jump_play *play, jump_camera_kind camera);

/* The demo's choice of camera: another in each area. */
jump_camera_kind jump_pilot_tour(const jump_play *play);

#endif
