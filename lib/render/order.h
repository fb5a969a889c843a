/* The order in which things are painted. */
#ifndef VELO_RENDER_ORDER_H
#define VELO_RENDER_ORDER_H

#include "render/frame.h"

/* One thing to paint: a triangle, its edges, or a line. */
typedef struct {
    float object_depth; /* the fields are in the order that they are sorted by */
    uint32_t object;
    float depth;
    uint32_t shape, number;
    bool outline; /* a line or edges, not a face */
} velo_stroke;

typedef VELO_ARRAY(velo_stroke) velo_strokes;

/* Adds all that a pass may have to paint within a volume. */
bool velo_list_strokes(velo_strokes *strokes, const velo_frame *frame, const velo_pass *pass,
                       const velo_volume *volume, velo_error *error);

/* Whether a shape's lines or edges enter the z-buffer. */
bool velo_outline_hides(const velo_frame *frame, const velo_shape *shape);

bool velo_paints_before(const velo_stroke *a, const velo_stroke *b);

/* `spare` has room for as many strokes. */
void velo_sort_strokes(velo_stroke *strokes, velo_stroke *spare, size_t count);

#endif
