/* Writing down what the trace says about one sample, in one view: the eye's, or a mirror's. */
#ifndef VELO_INSPECT_PIXEL_HISTORY_H
#define VELO_INSPECT_PIXEL_HISTORY_H

#include "base/memory.h"
#include "engine/engine.h"

#include <velo/explain.h>

typedef struct velo_view_history {
    velo_sight sight; /* filled in by velo_view_history_close */
    VELO_ARRAY(velo_fragment_history) entries;
    size_t holder;  /* the entry that the z-buffer holds, or SIZE_MAX */
    size_t settled; /* the entries from here on stand only if their triangle gives no fragment */
    struct velo_view_history *older;
} velo_view_history;

/* Where the engine is when it tells of an event. */
typedef struct {
    const velo_viewport *viewport;
    const velo_viewport *open; /* the same without near, far and view angle */
    const velo_layer *layer;   /* of a single sample */
    bool hides;                /* what is being painted enters the z-buffer */
    const velo_view_history
        *reflection; /* the last that was begun one bounce further on, or NULL */
} velo_sample_place;

/* Starts an empty history, which takes over the list that `older` heads. */
velo_view_history *velo_view_history_open(velo_view_history *older, velo_error *error);

bool velo_view_history_add(velo_view_history *view, const velo_trace_event *event,
                           const velo_sample_place *place, velo_error *error);

void velo_view_history_close(velo_view_history *view);

/* Frees it and all that are older. NULL is allowed. */
void velo_view_history_free(velo_view_history *view);

#endif
