/* Vortices by the Coriolis force, F = -2 m omega x v, with omega upright. */
#ifndef SPRING_WATER_VORTEX_H
#define SPRING_WATER_VORTEX_H

#include <velo/vector.h>

/* The velocity after `steps` under omega = (0, 0, spin). Speed is kept, and the path is a circle
 * of radius |v| / (2 |spin|), clockwise from above if the spin is positive. */
velo_vec3 vortex_turn(velo_vec3 velocity, float spin, float steps);

#endif
