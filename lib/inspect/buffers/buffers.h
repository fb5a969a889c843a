/* Buffers as pictures. Each is made by an observer of an ordinary frame. */
#ifndef VELO_INSPECT_BUFFERS_BUFFERS_H
#define VELO_INSPECT_BUFFERS_BUFFERS_H

#include "inspect/buffers/palette.h"
#include "render/frame/tiles.h"

#include <velo/inspect.h>

typedef struct velo_buffer_job velo_buffer_job;

/* How a buffer reads the fragment that is visible at each pixel. */
typedef struct {
    /* Called for each visible fragment. A later one at the same pixel replaces it. */
    void (*measure)(const velo_buffer_job *job, const velo_event *event);

    /* If set, this reads the visibility buffer directly, which is quicker. `measure` then gets
     * only the fragments that bypass that buffer, such as translucent ones. */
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
    void *grid; /* the buffer's own value for each pixel, row after row */
};

/* Draws the job's frame for an observer, whose context is the job. */
bool velo_job_run(velo_buffer_job *job, velo_observer observer);
bool velo_job_survey(velo_buffer_job *job, velo_survey survey);

static inline size_t velo_job_index(const velo_buffer_job *job, int x, int y)
{
    return (size_t)y * (size_t)job->pixels.width + (size_t)x;
}

/* The first makes the grid one of depths, all INFINITY. The second colours the pixels whose depths
 * have been set since, and adds the ramp to the legend. */
bool velo_job_clear_depths(velo_buffer_job *job);
void velo_job_color_depths(velo_buffer_job *job, const velo_lens *lens);

/* Each draws a buffer and fills in its legend. */
bool velo_show_depth(velo_buffer_job *job);
bool velo_show_normals(velo_buffer_job *job);
bool velo_show_uv(velo_buffer_job *job);
bool velo_show_triangles(velo_buffer_job *job);
bool velo_show_overdraw(velo_buffer_job *job);
bool velo_show_mip_level(velo_buffer_job *job);
bool velo_show_mirrors(velo_buffer_job *job);
bool velo_show_shadow_map(velo_buffer_job *job, const velo_scene *scene, size_t index);

/* ---- What a recording shares with shadow_map.c ---- */

/* Where one of `count` squares goes, so that together they are as large as the pixels allow. */
velo_rect velo_square_place(int width, int height, int number, int count);

/* Such as "Shadow map of 'lamp'", or "Shadow map of light 2 (spot)". */
void velo_shadow_title(char *title, size_t size, const velo_frame *frame, const velo_lamp *lamp);

/* The axis that a face of a cube map looks along, such as "+x". */
const char *velo_face_name(int face);

#endif
