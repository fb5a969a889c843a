/* The words and marks over the picture. */
#ifndef WALK_CAPTIONS_H
#define WALK_CAPTIONS_H

#include "common/hud.h"
#include "walk/rules.h"

/* `camera` is the one that took the picture. */
void draw_captions(const game_screen *screen, const walk_game *game, const velo_camera *camera,
                   velo_error *error);

#endif
