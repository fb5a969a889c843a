/* The reference engine's way with one triangle. */
#ifndef VELO_PIPELINE_TRIANGLE_H
#define VELO_PIPELINE_TRIANGLE_H

#include "engine/engine.h"

typedef struct velo_drawing velo_drawing;

/* Receives each fragment that is not culled. */
typedef void (*velo_drawing_step)(const velo_drawing *drawing, const velo_fragment *fragment,
                                  bool front);

/* Where the engine stands as it goes through shapes and their triangles. */
struct velo_drawing {
    const velo_pass *pass;
    const velo_layer *layer;
    const velo_layer *reflected; /* what its mirrors show, or NULL */
    velo_drawing_step step;      /* what is done with each fragment */
    bool hides;                  /* a painted triangle enters the z-buffer */
    bool again; /* each triangle has already been counted, and reported to the trace */

    /* Set by velo_drawing_start_shape. */
    const velo_shape *shape;
    velo_mat4 to_view; /* from its mesh to view space */

    /* Set by velo_draw_triangle. */
    uint32_t triangle;
    velo_vec3 in_view[3]; /* its corners, in view space */
    int screen;           /* 0, or 1 for the second screen of a hybrid lens */
    velo_face face;
    float centroid_depth;
};

void velo_drawing_start_shape(velo_drawing *drawing, const velo_shape *shape);

/* Transforms, culls, clips, projects and rasterizes a triangle of the current shape. */
void velo_draw_triangle(velo_drawing *drawing, uint32_t triangle);

/* Starts the run's shape, and draws each of its triangles. */
void velo_draw_run(velo_drawing *drawing, const velo_run *run);

/* Completes an event with where the drawing stands, and hands it to the trace, if there is one. */
void velo_drawing_report(const velo_drawing *drawing, velo_trace_event event);

#endif
