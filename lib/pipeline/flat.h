/* What a triangle goes through before a flat screen can rasterize it. */
#ifndef VELO_PIPELINE_FLAT_H
#define VELO_PIPELINE_FLAT_H

#include "lens/viewport.h"

/* What is left of a triangle on a flat screen: triangles that fan out from the first corner. */
typedef struct {
    int count;   /* of triangles */
    int winding; /* of them all, as velo_winding gives it */
    velo_screen_vertex triangles[VELO_POLYGON_CORNERS - 2][3];
} velo_fan;

/* Takes a triangle through the screen's matrix, its clipping planes and the divide. */
void velo_fan_on_screen(velo_fan *fan, const velo_flat_screen *screen, const velo_vec3 corners[3],
                        int width, int height);

#endif
