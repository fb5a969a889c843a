/* Writing down what the trace says about one sample, in one view: the eye's, or a mirror's. */
#ifndef VELO_INSPECT_PIXEL_HISTORY_H
#define VELO_INSPECT_PIXEL_HISTORY_H

#include "base/memory.h"
#include "engine/engine.h"

#include <velo/explain.h>

typedef struct velo_diary {
    velo_sight sight; /* filled in by velo_diary_close */
    VELO_ARRAY(velo_fragment_history) entries;
    size_t holder;  /* the entry that the z-buffer holds, or SIZE_MAX */
    size_t settled; /* the entries from here on stand only if their triangle gives no fragment */
    struct velo_diary *older;
} velo_diary;

/* Where the engine is when it tells of an event. */
typedef struct {
    const velo_viewport *viewport;
    const velo_viewport *open;    /* the same without near, far and view angle */
    const velo_layer *layer;      /* of a single sample */
    bool hides;                   /* what is being painted enters the z-buffer */
    const velo_diary *reflection; /* the last that was begun one bounce further on, or NULL */
} velo_setting;

/* Starts an empty diary, which takes over the list that `older` heads. */
velo_diary *velo_diary_open(velo_diary *older, velo_error *error);

bool velo_diary_write(velo_diary *diary, const velo_trace_event *event, const velo_setting *setting,
                      velo_error *error);

void velo_diary_close(velo_diary *diary);

/* Frees it and all that are older. NULL is allowed. */
void velo_diary_free(velo_diary *diary);

#endif
