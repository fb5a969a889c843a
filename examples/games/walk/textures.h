/* The pictures that cover the walls, the ground and the sky. They are computed, not loaded. */
#ifndef WALK_TEXTURES_H
#define WALK_TEXTURES_H

#include <velo/velo.h>

/* Each covers one tile, and repeats without a seam. Bricks are pale, to be tinted. */
velo_texture *make_bricks(velo_error *error);
velo_texture *make_paving(velo_error *error);
velo_texture *make_carpet(velo_error *error);
velo_texture *make_leaves(velo_error *error);

velo_environment *make_sky(velo_error *error);

#endif
