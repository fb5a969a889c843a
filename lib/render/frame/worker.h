/* Drawing one tile of a frame. All that a thread changes while it does so is in its worker. */
#ifndef VELO_RENDER_FRAME_WORKER_H
#define VELO_RENDER_FRAME_WORKER_H

#include "base/system/system.h"
#include "render/frame/frame.h"

#include <velo/limits.h>
#include <velo/render.h>

/* What is painted of a triangle, a line or a sprite, in this order. */
typedef enum {
    VELO_STROKE_FACE,
    VELO_STROKE_OUTLINE,
    VELO_STROKE_LINES,
    VELO_STROKE_SPRITE
} velo_stroke_kind;

/* One thing to paint. */
typedef struct {
    float object_depth; /* the fields are in the order that they are sorted by */
    uint32_t object;
    float depth;
    uint32_t shape, number;
    velo_stroke_kind kind;
} velo_stroke;

typedef VELO_ARRAY(velo_stroke) velo_strokes;

typedef struct {
    const velo_frame *frame;
    const velo_engine_operations *engine;

    /* The picture's layer, then one for each bounce, and then an observer's spare. */
    velo_layer layers[VELO_MAX_BOUNCES + 2];
    VELO_ARRAY(float) buffers; /* the engine's workspace, and then those of each layer */

    /* What is waiting to be painted. A mirror's list goes on top of the list that it is in. */
    velo_strokes strokes, spare_strokes;
    size_t most_strokes; /* the room that those have needed in this frame */

    uint32_t *shortlist; /* or NULL; see velo_layer. The worker does not own it. */
    long mirror_passes;  /* in this tile */
    velo_render_stats stats;
    double clock; /* when the stage that is being timed began */
    velo_error error;
} velo_worker;

/* Adds the milliseconds since *mark to *total, if that is given, and moves the mark to now. */
static inline void velo_lap(double *mark, double *total)
{
    const double now = velo_now_ms();
    if (total)
        *total += now - *mark;
    *mark = now;
}

/* Makes layers for tiles of up to this size. The worker must have its frame and its engine. */
bool velo_worker_prepare(velo_worker *worker, int width, int height, velo_error *error);
void velo_worker_free(velo_worker *worker);

/* Each draws one rectangle: of the picture, measured in samples, or of a face of a shadow map. */
void velo_draw_tile(velo_worker *worker, velo_rect tile, velo_pixels picture);
void velo_draw_shadow_tile(velo_worker *worker, const velo_lamp *lamp, int face, velo_rect tile);

/* ---- The steps of velo_draw_tile. Each works on the layer of its pass's bounce. ---- */

/* Places the layers on a tile. */
void velo_start_tile(velo_worker *worker, velo_rect tile);

/* Returns true if the colours went straight into `picture`. To forbid that, pass a picture without
 * pixels. */
bool velo_draw_layer(velo_worker *worker, const velo_pass *pass, velo_pixels picture);

/* The layer that mirrors seen in this pass show, or NULL if there are no bounces left. */
velo_layer *velo_reflected_layer(velo_worker *worker, const velo_pass *pass);

/* Draws into that layer what a mirror shows. */
void velo_draw_reflection(velo_worker *worker, const velo_pass *pass, const velo_shape *mirror);

/* Lines, translucent triangles, and all that is sorted instead of z-buffered, are painted. The
 * first of these adds them to the worker's strokes in order; the second paints and removes those
 * from `start` on. */
void velo_plan_painting(velo_worker *worker, const velo_pass *pass);
void velo_paint_strokes(velo_worker *worker, const velo_pass *pass, size_t start);

/* Has the engine paint one run. */
void velo_paint_run(velo_worker *worker, const velo_pass *pass, const velo_run *run,
                    const velo_layer *reflected);

/* Whether a shape's lines, sprites, wireframe and outline enter the z-buffer. */
bool velo_ribbons_hide(const velo_frame *frame, const velo_shape *shape);

#endif
