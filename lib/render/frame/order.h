/* The order in which things are painted. */
#ifndef VELO_RENDER_FRAME_ORDER_H
#define VELO_RENDER_FRAME_ORDER_H

#include "render/frame/frame.h"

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

/* Adds all that a pass may have to paint within a frustum. */
bool velo_list_strokes(velo_strokes *strokes, const velo_frame *frame, const velo_pass *pass,
                       const velo_frustum *frustum, velo_error *error);

/* Whether a shape's lines, sprites, wireframe and outline enter the z-buffer. */
bool velo_ribbons_hide(const velo_frame *frame, const velo_shape *shape);

/* `spare` has room for as many strokes. */
void velo_sort_strokes(velo_stroke *strokes, velo_stroke *spare, size_t count);

#endif
