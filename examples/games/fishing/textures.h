/* The game's textures, which repeat without a seam. */
#ifndef FISHING_TEXTURES_H
#define FISHING_TEXTURES_H

#include <velo/velo.h>

/* The web of light that ripples throw on the bed. It comes round again as `phase` goes from 0 to 1.
 */
velo_texture *caustics_texture(float phase, velo_error *error);

/* One mesh of a net: white cord round a clear hole. */
velo_texture *netting_texture(velo_error *error);

#endif
