/* The camera's z-buffer. A depth is gathered for each pixel, and the ramp is then fitted to them.
 */
#include "inspect/buffers/buffers.h"

bool velo_job_clear_depths(velo_buffer_job *job)
{
    const size_t count = velo_job_index(job, 0, job->pixels.height);
    float *depths = job->grid = velo_allocate(count, sizeof *depths, job->error);
    for (size_t i = 0; depths && i < count; i++)
        depths[i] = INFINITY;
    return depths != NULL;
}

void velo_job_color_depths(velo_buffer_job *job, const velo_lens *lens)
{
    const float *depth = job->grid;
    velo_depth_ramp ramp = velo_depth_ramp_for(lens);
    for (size_t i = 0; i < velo_job_index(job, 0, job->pixels.height); i++)
        velo_depth_ramp_widen(&ramp, depth[i]);
    for (int y = 0; y < job->pixels.height; y++)
        for (int x = 0; x < job->pixels.width; x++, depth++)
            if (isfinite(*depth))
                velo_rgb_put(velo_pixel_at(job->pixels, x, y), velo_depth_color(&ramp, *depth));
    velo_legend_add_depths(&job->legend, &ramp);
}

static void put_depth(const velo_buffer_job *job, int x, int y, float nearness)
{
    const velo_pass *pass = &job->frame->pass;
    ((float *)job->grid)[velo_job_index(job, x, y)] =
        pass->face_depth ? -nearness : velo_depth_of_nearness(&pass->viewport->lens, nearness);
}

static void read_depth(const velo_buffer_job *job, const velo_layer *layer, int x, int y)
{
    put_depth(job, x, y, layer->nearness[velo_layer_index(layer, x, y)]);
}

static void measure_depth(const velo_buffer_job *job, const velo_event *event)
{
    put_depth(job, event->fragment->x, event->fragment->y,
              velo_fragment_nearness(event->triangle, event->fragment));
}

/* Translucent fragments never enter a z-buffer. */
bool velo_show_depth(velo_buffer_job *job)
{
    if (!velo_job_clear_depths(job) ||
        !velo_job_survey(job, (velo_survey){measure_depth, read_depth, .opaque_only = true}))
        return false;
    job->legend = velo_uses_zbuffer(&job->frame->settings)
                      ? (velo_legend){.title = "Depth"}
                      : (velo_legend){.title = "Depth of what was painted last"};
    velo_job_color_depths(job, &job->frame->viewport.lens);
    return true;
}
