/* Frames that are more than a plain picture, such as the outside view. */
#ifndef VELO_RENDER_FRAME_DIRECTOR_H
#define VELO_RENDER_FRAME_DIRECTOR_H

#include "render/frame/worker.h"

struct velo_director {
    /* Takes the place of velo_frame_prepare. */
    bool (*prepare)(velo_frame *frame, const velo_scene *scene, void *context, velo_error *error);

    /* Takes the place of velo_draw_layer for the first layer, whose colours are then resolved.
     * Several threads call it at once. */
    void (*draw_tile)(velo_worker *worker, void *context);

    void *context;
};

/* velo_render without its checks of the arguments. The director may be NULL. */
bool velo_render_directed(velo_renderer *renderer, const velo_scene *scene,
                          const velo_director *director, velo_pixels pixels, velo_error *error);

/* Buffers with the first layer's stride, that nothing but the director uses. */
static inline const velo_layer *velo_spare_layer(const velo_worker *worker)
{
    return &worker->layers[velo_frame_layer_count(worker->frame)];
}

#endif
