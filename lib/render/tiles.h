/* Sharing a frame's tiles among threads. */
#ifndef VELO_RENDER_TILES_H
#define VELO_RENDER_TILES_H

#include "base/pool.h"
#include "render/worker.h"

typedef struct {
    const velo_engine_operations *engine;
    velo_pool *pool;      /* or NULL */
    velo_worker *workers; /* one for each of its threads */
} velo_crew;

/* Draws the shadow maps and then the picture, and adds what that took to the stats. */
bool velo_draw_frame(const velo_crew *crew, const velo_frame *frame, velo_pixels picture,
                     velo_render_stats *stats, velo_error *error);

#endif
