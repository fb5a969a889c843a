/* The reference engine's way with one triangle. */
#ifndef VELO_PIPELINE_TRIANGLE_H
#define VELO_PIPELINE_TRIANGLE_H

#include "pipeline/engine.h"

typedef struct velo_drawing velo_drawing;

/* Receives each fragment that is not culled. */
typedef void (*velo_drawing_step)(const velo_drawing *drawing, const velo_fragment *fragment,
                                  bool front);

struct velo_drawing {
    const velo_pass *pass;
    const velo_layer *layer, *reflected;
    velo_drawing_step step;
    bool hides; /* a painted triangle enters the z-buffer */
    bool again; /* the trace has already been told what became of each triangle */

    /* Set by velo_drawing_start_shape. */
    const velo_shape *shape;
    velo_mat4 to_view;

    /* Set by velo_draw_triangle. */
    uint32_t triangle;
    velo_vec3 in_view[3];
    int screen;
    velo_face face;
    float centroid_depth;
};

void velo_drawing_start_shape(velo_drawing *drawing, const velo_shape *shape);

/* Transforms, culls, clips, projects and rasterizes a triangle of the current shape. */
void velo_draw_triangle(velo_drawing *drawing, uint32_t triangle);

/* The surface that a fragment of the current triangle shows. */
velo_surface velo_drawing_surface(const velo_drawing *drawing, const velo_fragment *fragment,
                                  bool front);

/* What the z-buffer is to compare. */
float velo_drawing_rank(const velo_drawing *drawing, const velo_fragment *fragment);

/* VELO_FRAGMENT_NEAREST, or else the test that a fragment fails. */
velo_outcome velo_drawing_test(const velo_drawing *drawing, const velo_fragment *fragment,
                               bool front);

/* Completes an event with where the drawing stands, and hands it to the trace, if there is one. */
void velo_drawing_report(const velo_drawing *drawing, velo_trace_event event);

#endif
