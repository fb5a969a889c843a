#include "jump/view.h"

jump_view jump_view_make(velo_error *error)
{
    const jump_view view = {velo_scene_create(error), jump_props_make(error)};
    if (view.scene)
        jump_add_backdrop(view.scene, &view.props, error);
    return view;
}

void jump_view_free(jump_view *view)
{
    velo_scene_free(view->scene);
    jump_props_free(&view->props);
}

static void place_camera(velo_camera *camera, const jump_camera *rule)
{
    velo_camera_look_at(camera, rule->eye, rule->target);
    camera->up = velo_v3(0, 0, 1);
    camera->zoom = VELO_ZOOM_FOV_Y;
    camera->fov_y = rule->fov_y;
    camera->near_depth = 0.1f;
}

void jump_view_draw(jump_view *view, const jump_play *play, const game_screen *screen,
                    velo_error *error)
{
    const jump_stage stage = {velo_node_add_group(velo_scene_root(view->scene), error),
                              &view->props, error};
    jump_add_boards(&stage, play);
    jump_add_player(&stage, play);
    jump_add_shadows(&stage, play);
    place_camera(velo_scene_camera(view->scene), &play->camera);
    velo_render(screen->renderer, view->scene, screen->pixels, error);
    velo_node_remove(stage.parent);
    jump_draw_captions(screen, play);
}
