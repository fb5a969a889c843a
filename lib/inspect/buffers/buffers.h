/* Buffers as pictures. Each is drawn by the ordinary walk over tiles, mirrors and sorted lists, but
 * with some of the engine's operations replaced by its own. */
#ifndef VELO_INSPECT_BUFFERS_BUFFERS_H
#define VELO_INSPECT_BUFFERS_BUFFERS_H

#include "inspect/buffers/legend.h"
#include "pipeline/fragment.h"
#include "render/frame/tiles.h"

#include <velo/inspect.h>

typedef struct velo_buffer_job velo_buffer_job;

/* Is told of a fragment that shows. A later one at the same pixel takes its place. */
typedef void (*velo_measure)(const velo_buffer_job *job, const velo_drawing *drawing,
                             const velo_fragment *fragment, bool front);

struct velo_buffer_job {
    velo_frame *frame;
    velo_workers workers; /* with the true engine */
    velo_pixels pixels;
    velo_font *font;
    velo_legend legend;
    velo_error *error;

    velo_measure measure; /* during a survey */
    void *grid;           /* something of the buffer's own for each pixel, row after row */
};

/* Draws the job's frame with these operations in place of its engine's. */
bool velo_job_run(velo_buffer_job *job, velo_engine_operations operations);

/* How those operations find their job. */
static inline const velo_buffer_job *velo_job_of(const velo_pass *pass)
{
    return pass->trace_context;
}

static inline size_t velo_job_index(const velo_buffer_job *job, int x, int y)
{
    return (size_t)y * (size_t)job->pixels.width + (size_t)x;
}

/* For those who have written their pixels already. */
void velo_resolve_nothing(const velo_layer *layer, int side, velo_pixels pixels);

/* Operations that shade nothing. They hand the job's `measure` what each pixel shows. */
velo_engine_operations velo_survey_operations(void);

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
