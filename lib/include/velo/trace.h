/* Watching the reference engine at work. */
#ifndef VELO_TRACE_H
#define VELO_TRACE_H

#include <velo/scene.h>
#include <velo/stages.h>

typedef enum {
    /* What became of a triangle. */
    VELO_TRIANGLE_DROPPED, /* by the clipping rule */
    VELO_TRIANGLE_CLIPPED, /* nothing of it is in the view */
    VELO_TRIANGLE_CULLED,  /* it faces away */
    VELO_TRIANGLE_DRAWN,   /* its fragments, if it has any, come next */

    /* What became of a fragment. */
    VELO_FRAGMENT_MASKED,  /* it is outside the mirror, or on the wrong side of it */
    VELO_FRAGMENT_CUT_OUT, /* it lies in a hole of the texture */
    VELO_FRAGMENT_HIDDEN,  /* something nearer was there first */
    VELO_FRAGMENT_NEAREST, /* it is the nearest so far */
    VELO_FRAGMENT_SHADED,  /* it stayed the nearest, and has been given its colour */
    VELO_FRAGMENT_PAINTED, /* it has been painted over what was there */
} velo_outcome;

/* The pointers last for the call only. */
typedef struct {
    velo_outcome outcome;
    const velo_node *light; /* whose shadow map is being drawn, or NULL */
    int bounce;             /* the number of mirrors on the way from the eye */
    const velo_node *shape;
    size_t triangle;               /* or line, counted within the shape's mesh */
    const velo_fragment *fragment; /* NULL if the outcome is a triangle's */
    const velo_surface *surface;   /* NULL unless shaded or painted */
    velo_color color;              /* if shaded or painted, the pixel afterwards, premultiplied */
} velo_trace_event;

typedef void (*velo_trace)(const velo_trace_event *event, void *context);

#endif
