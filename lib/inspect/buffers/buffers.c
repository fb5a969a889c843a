/* Choosing a buffer, and preparing a frame for it. */
#include "inspect/buffers/buffers.h"

#include "render/renderer.h"
#include "scene/scene.h"

bool velo_job_run(velo_buffer_job *job, velo_observer observer)
{
    observer.context = job;
    job->observer = observer;
    job->frame->pass.observer = &job->observer;
    return velo_draw_picture(&job->workers, job->frame, job->pixels, &(velo_render_stats){0},
                             job->error);
}

/* The mean of two triangle numbers, or of a near and a far depth, would mean nothing. So there is
 * one sample to a pixel. */
static bool prepare(velo_buffer_job *job, const velo_scene *scene, velo_buffer buffer)
{
    velo_frame *frame = job->frame;
    if (!velo_frame_set_up(frame, scene, job->pixels.width, job->pixels.height, job->error))
        return false;
    frame->settings.samples = frame->side = 1;
    if (buffer != VELO_BUFFER_MIRRORS)
        frame->settings.bounces = 0;
    if (buffer != VELO_BUFFER_SHADOW_MAP)
        frame->settings.force.shadows = false;
    if (!velo_frame_lay_out(frame, scene, job->error))
        return false;
    job->workers = velo_workers_for(&job->workers, frame);
    return true;
}

bool velo_render_buffer(velo_renderer *renderer, const velo_scene *scene, velo_buffer buffer,
                        size_t index, velo_font *font, velo_pixels pixels, velo_error *error)
{
    static bool (*const show[])(velo_buffer_job *) = {[VELO_BUFFER_DEPTH] = velo_show_depth,
                                                      [VELO_BUFFER_NORMALS] = velo_show_normals,
                                                      [VELO_BUFFER_UV] = velo_show_uv,
                                                      [VELO_BUFFER_TRIANGLES] = velo_show_triangles,
                                                      [VELO_BUFFER_OVERDRAW] = velo_show_overdraw,
                                                      [VELO_BUFFER_MIP_LEVEL] = velo_show_mip_level,
                                                      [VELO_BUFFER_MIRRORS] = velo_show_mirrors};
    if (!velo_require(renderer, error) || !velo_require(scene, error) ||
        !velo_check_range("buffer", buffer, 0, VELO_BUFFER_SHADOW_MAP, error) ||
        !velo_check_pixels(pixels, error))
        return false;

    velo_buffer_job job = {&renderer->frame, renderer->workers, pixels, font, .error = error};
    const bool done = velo_renderer_begin(renderer, scene, error) && prepare(&job, scene, buffer) &&
                      (buffer == VELO_BUFFER_SHADOW_MAP ? velo_show_shadow_map(&job, scene, index)
                                                        : show[buffer](&job));
    if (done)
        velo_legend_draw(&job.legend, font, pixels);
    free(job.grid);
    velo_renderer_end(renderer);
    return done;
}
