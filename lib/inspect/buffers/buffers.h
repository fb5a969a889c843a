/* Buffers as pictures. Each is made by an observer of an ordinary frame. */
#ifndef VELO_INSPECT_BUFFERS_BUFFERS_H
#define VELO_INSPECT_BUFFERS_BUFFERS_H

#include "inspect/buffers/legend.h"
#include "render/frame/tiles.h"

#include <velo/inspect.h>

typedef struct velo_buffer_job velo_buffer_job;

/* How a buffer learns what each pixel shows. */
typedef struct {
    /* Is told of a fragment that shows. A later one at the same pixel takes its place. */
    void (*measure)(const velo_buffer_job *job, const velo_event *event);

    /* If set, this reads what the engine found straight from the layer, which is quicker. Only the
     * fragments that are painted are then measured. */
    void (*read_found)(const velo_buffer_job *job, const velo_layer *layer, int x, int y);
    bool opaque_only;
} velo_survey;

struct velo_buffer_job {
    velo_frame *frame;
    velo_workers workers;
    velo_pixels pixels;
    velo_font *font;
    velo_legend legend;
    velo_error *error;

    velo_observer observer;
    velo_survey survey;
    void *grid; /* something of the buffer's own for each pixel, row after row */
};

/* Draws the job's frame for an observer, whose context is the job. */
bool velo_job_run(velo_buffer_job *job, velo_observer observer);
bool velo_job_survey(velo_buffer_job *job, velo_survey survey);

static inline size_t velo_job_index(const velo_buffer_job *job, int x, int y)
{
    return (size_t)y * (size_t)job->pixels.width + (size_t)x;
}

/* Each draws a buffer and fills in its legend. */
bool velo_show_depth(velo_buffer_job *job);
bool velo_show_normals(velo_buffer_job *job);
bool velo_show_uv(velo_buffer_job *job);
bool velo_show_triangles(velo_buffer_job *job);
bool velo_show_overdraw(velo_buffer_job *job);
bool velo_show_mip_level(velo_buffer_job *job);
bool velo_show_mirrors(velo_buffer_job *job);
bool velo_show_shadow_map(velo_buffer_job *job, const velo_lamp *lamp);

#endif
