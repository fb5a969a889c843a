/* The scene that shows a game. It is built once, and posed for each frame. */
#ifndef WALK_STAGE_H
#define WALK_STAGE_H

#include "walk/rules.h"

#include <velo/velo.h>

typedef struct {
    velo_scene *scene;
    velo_texture *textures[TILE_GALLERY + 1];
    velo_node *scenery, *figure, *gems[GEMS];
    int round_number; /* that the scenery was built for */
} stage;

/* Free it even if this fails. */
void stage_build(stage *self, velo_error *error);
void stage_free(stage *self);

/* `aspect` is the picture's width over its height. */
void stage_pose(stage *self, const walk_game *game, float aspect, velo_error *error);

#endif
