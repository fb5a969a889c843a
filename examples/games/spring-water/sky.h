/* The night sky, which is seen only as the water reflects it. */
#ifndef SPRING_WATER_SKY_H
#define SPRING_WATER_SKY_H

#include <velo/velo.h>

/* Release it when done. */
velo_environment *paint_sky(velo_error *error);

/* Lights a scene from the moon, and dimly from all sides. */
void add_moonlight(velo_scene *scene, bool shadow, velo_error *error);

#endif
