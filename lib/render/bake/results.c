/* Putting the results of baking and capturing into a frame, be they kept or fresh. */
#include "render/frame/frame.h"
#include "scene/scene.h"

const velo_baked *velo_frame_baked(const velo_frame *frame, const velo_node *shape)
{
    /* Aiming the camera, baking, and drawing bare edges all go by the shape as it was given. */
    if (!shape->bake || frame->camera.auto_frame || (frame->resting && frame->resting->subject) ||
        (frame->settings.wireframe == VELO_WIREFRAME_ON && shape->material.mirror == 0))
        return NULL;
    if (shape->bake->kept.mesh)
        return &shape->bake->kept;
    /* A frame that is laid out only to be measured has made no results. */
    const size_t number = shape->bake->number;
    return number < frame->fresh.bakes.count ? &frame->fresh.bakes.items[number] : NULL;
}

velo_environment *velo_frame_environment(const velo_frame *frame, const velo_scene *scene,
                                         velo_environment *given)
{
    const velo_capture *capture = velo_find_capture(scene, given);
    if (!capture)
        return given;
    if (frame->resting && frame->resting->capture == capture)
        return NULL;
    const size_t number = (size_t)(capture - scene->captures.items);
    return capture->kept.cube || number >= frame->fresh.captures.count
               ? capture->kept.cube
               : frame->fresh.captures.items[number].cube;
}

void velo_frame_use_capture(const velo_frame *frame, velo_shape *shape)
{
    const velo_scene *scene = shape->node->scene;
    velo_environment *own = shape->source->environment;
    const velo_capture *capture =
        shape->source->reflect > 0 ? velo_find_capture(scene, own ? own : scene->sky) : NULL;
    if (!capture)
        return;
    /* The cube is usually taken from inside the shape, which would hide everything else. */
    if (frame->resting && frame->resting->capture == capture)
        shape->roles &= VELO_ROLE_CASTER;
    shape->material.environment = velo_frame_environment(frame, scene, own);
}
