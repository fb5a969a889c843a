/* The picture of a game. The backdrop is built once. All else is put into the scene afresh for each
 * frame, so that there is no second copy of the game's state to keep in step. */
#ifndef JUMP_VIEW_H
#define JUMP_VIEW_H

#include "common/hud.h"
#include "jump/play.h"
#include "jump/props.h"

typedef struct {
    velo_scene *scene;
    jump_props props;
} jump_view;

jump_view jump_view_make(velo_error *error);
void jump_view_free(jump_view *view);
void jump_view_draw(jump_view *view, const jump_play *play, const game_screen *screen,
                    velo_error *error);

/* Its parts, each in a file of its own. */
void jump_add_backdrop(velo_scene *scene, const jump_props *props, velo_error *error);
void jump_add_boards(const jump_stage *stage, const jump_play *play);
void jump_add_player(const jump_stage *stage, const jump_play *play);
void jump_add_shadows(const jump_stage *stage, const jump_play *play);
void jump_draw_captions(const game_screen *screen, const jump_play *play);

#endif
