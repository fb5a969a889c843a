/* The inside of a recording. A pass is a picture to start from, and the pixels that its
 * triangles write over that. Stepping back replays the pass, at one store for each write. */
#ifndef VELO_INSPECT_STEPS_RECORDING_H
#define VELO_INSPECT_STEPS_RECORDING_H

#include "base/memory.h"
#include "inspect/buffers/palette.h"

#include <velo/inspect.h>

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

    /* Scratch space, for each pixel. `marked` is all false between calls. */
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

#endif
