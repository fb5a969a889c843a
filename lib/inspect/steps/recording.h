/* The inside of a recording. A pass is a picture to start from, and the pixels that its
 * triangles write over that. Stepping back replays the pass, at one store for each write. */
#ifndef VELO_INSPECT_STEPS_RECORDING_H
#define VELO_INSPECT_STEPS_RECORDING_H

#include "inspect/buffers/buffers.h"

typedef struct {
    uint32_t pixel : 31; /* counted row after row */
    uint32_t kept : 1;   /* if not, it changes nothing, and shows only in its step's mark */
    union {
        velo_ink ink;
        float depth; /* in a shadow map, until all its depths are known */
    };
} velo_pixel_write;

typedef struct {
    velo_step step;
    size_t first_write;
    velo_rect box; /* bounds its pixels; empty if a shadow map's triangle falls between them */
} velo_stored_step;

typedef struct {
    velo_recorded_pass about;
    size_t first_step;
    velo_ink *start; /* owned */
} velo_stored_pass;

struct velo_recording {
    int width, height;
    VELO_ARRAY(velo_stored_pass) passes;
    VELO_ARRAY(velo_stored_step) steps;
    VELO_ARRAY(velo_pixel_write) writes;

    /* Room to work in, for each pixel. `marked` is all false between calls. */
    velo_ink *shown;
    bool *marked;
};

static inline size_t velo_recording_area(const velo_recording *recording)
{
    return (size_t)recording->width * (size_t)recording->height;
}

static inline velo_pixels velo_recording_pixels(const velo_recording *recording, velo_ink *inks)
{
    return (velo_pixels){(uint8_t *)inks, recording->width, recording->height,
                         sizeof *inks * (size_t)recording->width};
}

/* Fills a picture with what a pass shows after so many steps. */
void velo_replay(const velo_recording *recording, const velo_stored_pass *pass, size_t steps,
                 velo_ink *picture);

/* ---- Making a recording. record_passes.c runs the reference engine and notes where each pass
 * begins; record.c turns the fragments of that pass into steps. ---- */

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

    /* If it is a shadow map: its lens, and the square of pixels that it is stretched over. */
    const velo_lens *shadow_lens;
    velo_rect shadow_place;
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
void velo_record_fragment(const velo_event *event, void *context);

#endif
