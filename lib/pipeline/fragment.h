/* The reference engine's way with one fragment of the triangle that it is drawing. */
#ifndef VELO_PIPELINE_FRAGMENT_H
#define VELO_PIPELINE_FRAGMENT_H

#include "pipeline/triangle.h"

/* Its place in the layer's buffers. */
static inline size_t velo_drawing_index(const velo_drawing *drawing, const velo_fragment *fragment)
{
    return velo_layer_index(drawing->layer, fragment->x, fragment->y);
}

/* What the layer records of its triangle. */
static inline int32_t velo_drawing_id(const velo_drawing *drawing, bool front)
{
    return velo_triangle_id(drawing->shape->first_triangle + drawing->triangle, drawing->screen,
                            front);
}

/* The point of the surface that it shows. */
velo_surface velo_drawing_surface(const velo_drawing *drawing, const velo_fragment *fragment,
                                  bool front);

/* What the z-buffer is to compare: its nearness, unless the pass gives each triangle one depth. */
float velo_drawing_rank(const velo_drawing *drawing, const velo_fragment *fragment);

/* VELO_FRAGMENT_NEAREST, or else the test that it fails. */
velo_outcome velo_drawing_test(const velo_drawing *drawing, const velo_fragment *fragment,
                               bool front);

/* Its premultiplied colour: the surface's own, mixed with what it mirrors, laid over `under`. */
velo_color velo_drawing_color(const velo_drawing *drawing, const velo_fragment *fragment,
                              const velo_surface *surface, velo_color under);

#endif
