/* Making a recording. record_passes.c runs the reference engine and notes where each pass begins;
 * record.c turns the fragments of that pass into steps. */
#ifndef VELO_INSPECT_STEPS_RECORDER_H
#define VELO_INSPECT_STEPS_RECORDER_H

#include "inspect/buffers/shadow_view.h"
#include "inspect/steps/recording.h"
#include "render/frame/worker.h"

typedef enum {
    VELO_PASS_NOTHING,
    VELO_PASS_SHADOW,
    VELO_PASS_FIND,
    VELO_PASS_SHADE,
    VELO_PASS_LINES,
    VELO_PASS_PAINT,
} velo_pass_kind;

typedef struct {
    velo_recording *recording;
    velo_frame frame;
    velo_observer observer;
    velo_worker worker; /* its error is the recorder's */
    double bytes;       /* taken so far */

    /* What each bounce showed when its last pass ended. */
    velo_ink *pictures[VELO_MAX_BOUNCES + 1];

    bool shows_picture; /* the last pass with steps shaded or painted the picture itself */

    velo_pass_kind kind; /* what the open pass is; it is the recording's last */
    velo_rgb flat;       /* the colour of its last triangle, while nothing is shaded */

    /* If it is a shadow map: its lens, and the first column and row of pixels for each texel. */
    const velo_lens *shadow_lens;
    VELO_ARRAY(int) columns, rows;
} velo_recorder;

static inline bool velo_recorder_ok(const velo_recorder *recorder)
{
    return recorder->worker.error.code == VELO_OK;
}

/* Counts memory that is about to be taken, and fails if the sum is past the limit. */
bool velo_recorder_spend(velo_recorder *recorder, double bytes);

/* Ends the open pass and begins another, whose title and first picture are left to the caller. It
 * gives NULL after any failure. */
velo_stored_pass *velo_recorder_begin(velo_recorder *recorder, velo_pass_kind kind, int bounce);

/* A pass without steps is dropped. */
void velo_recorder_end(velo_recorder *recorder);

/* For an observer, whose context is the recorder. */
void velo_recorder_hear(const velo_event *event, void *context);

#endif
