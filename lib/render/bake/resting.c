/* Choosing what a still frame holds. */
#include "render/bake/resting.h"

#include "render/frame/frame.h"
#include "scene/animation/pose.h"
#include "scene/scene.h"

bool velo_resting_includes(const velo_resting *still, const velo_node *node)
{
    return !still || node == still->subject || !velo_node_moves(node);
}

const velo_node *velo_resting_level(const velo_resting *still, const velo_node *node)
{
    const velo_node *level = still->subject;
    while (level && level->parent != node)
        level = level->parent;
    return level ? level : node->first_child;
}

static bool is_in_every_still(const velo_node *shape)
{
    for (const velo_node *node = shape; node->parent; node = node->parent)
        if (node->parent->detail_count > 0 && node->previous)
            return false;
    return !velo_node_moves(shape);
}

bool velo_share_surroundings(const velo_node *a, const velo_node *b)
{
    return is_in_every_still(a) && is_in_every_still(b);
}

static velo_mat4 rig_to_world(const velo_scene *scene)
{
    const velo_camera camera = velo_camera_at(scene, 0);
    const velo_vec3 back = camera.auto_frame ? velo_oblique_direction(scene, camera.up)
                                             : velo_vec3_sub(camera.eye, camera.target);
    return velo_mat4_transpose(
        velo_mat4_look_at(velo_v3(0, 0, 0), velo_vec3_scale(back, -1), camera.up));
}

bool velo_frame_prepare_resting(velo_frame *frame, const velo_scene *scene, velo_resting still,
                                const velo_camera *camera, int size, velo_error *error)
{
    /* The ways of drawing that are there to be looked at have no place in the results. */
    velo_settings settings = scene->settings;
    settings.time = 0;
    settings.background.a = 1; /* A cube is opaque, and has the sky in it. */
    settings.hidden = VELO_HIDDEN_ZBUFFER;
    settings.clip = VELO_CLIP_EXACT;
    settings.wireframe = VELO_WIREFRAME_OFF;
    settings.skeleton = VELO_SKELETON_OFF;

    still.rig_to_world = rig_to_world(scene);
    frame->camera = *camera;
    frame->resting = &still;
    const bool done = velo_frame_take_settings(frame, &settings, size, size, error) &&
                      velo_frame_lay_out(frame, scene, error);
    frame->resting = NULL;
    return done;
}
