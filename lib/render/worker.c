/* The order of work within a tile. */
#include "render/worker.h"

#include "render/volume.h"

enum { BUFFERS_PER_LAYER = 7 };

bool velo_worker_prepare(velo_worker *worker, int width, int height, velo_error *error)
{
    /* Rows a whole number of pages apart would all compete for the same few places in the cache. */
    const int stride = width + 16;
    const size_t size = (size_t)stride * height + 16;
    const int count = velo_frame_layer_count(worker->frame);
    if (!velo_array_reserve(&worker->buffers, size * BUFFERS_PER_LAYER * count + 16, error))
        return false;

    float *next = velo_cache_aligned(worker->buffers.items);
    for (int i = 0; i < count; i++, next += size * BUFFERS_PER_LAYER)
        worker->layers[i] = (velo_layer){.stride = stride,
                                         .nearness = next,
                                         .triangle = (int32_t *)(next + size),
                                         .red = next + 2 * size,
                                         .green = next + 3 * size,
                                         .blue = next + 4 * size,
                                         .alpha = next + 5 * size,
                                         .limit = i > 0 ? next + 6 * size : NULL};
    worker->error.code = VELO_OK;
    return true;
}

void velo_worker_free(velo_worker *worker)
{
    free(worker->buffers.items);
    free(worker->strokes.items);
    free(worker->spare_strokes.items);
}

void velo_draw_layer(velo_worker *worker, const velo_pass *pass)
{
    const velo_frame *frame = worker->frame;
    const velo_layer *layer = &worker->layers[pass->bounce];
    const velo_layer *reflected = velo_reflected_layer(worker, pass);

    worker->engine->find(pass, layer);
    /* No two of these mirrors show at one pixel, so one layer holds all their reflections. */
    for (size_t i = 0; reflected && i < frame->mirrors.count; i++) {
        const velo_shape *mirror = &frame->shapes.items[frame->mirrors.items[i]];
        if (velo_pass_draws(pass, mirror))
            velo_draw_reflection(worker, pass, mirror);
    }
    worker->engine->shade(pass, layer, reflected);
    velo_paint_layer(worker, pass);
}

void velo_draw_tile(velo_worker *worker, velo_rect tile, velo_pixels picture)
{
    const velo_frame *frame = worker->frame;
    for (int i = 0; i < velo_frame_layer_count(frame); i++) {
        worker->layers[i].left = tile.left;
        worker->layers[i].top = tile.top;
    }
    worker->layers[0].rect = tile;
    worker->layers[0].volume = velo_volume_of(&frame->viewport.lens, tile, 0);
    worker->mirror_passes = 0;
    velo_draw_layer(worker, &frame->pass);
    worker->engine->resolve(&worker->layers[0], frame->side, picture);
}

void velo_draw_shadow_tile(velo_worker *worker, const velo_lamp *lamp, int face, velo_rect tile)
{
    const velo_shadow_map *map = &lamp->shadow;
    const velo_viewport viewport = velo_viewport_make(&map->lens, VELO_CLIP_EXACT);
    const velo_pass pass = velo_frame_shadow_pass(worker->frame, lamp, face, &viewport);
    const velo_layer layer = {
        .stride = map->stride,
        .rect = tile,
        .volume = velo_volume_of(&map->lens, tile, 0),
        .nearness = map->nearness + (size_t)face * map->lens.height * map->stride,
    };
    worker->engine->find(&pass, &layer);
}
