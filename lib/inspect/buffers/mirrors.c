/* Mirror masks. The picture is drawn as usual, and each mirror's pass records which pixels its
 * stencil lets through. */
#include "inspect/buffers/buffers.h"

typedef struct {
    int bounce;      /* of the deepest pass at this pixel */
    uint32_t mirror; /* the index of the shape that reflects that pass */
} mask;

static void note_mask(velo_operation operation, const velo_pass *pass, velo_layer *layer,
                      const velo_run *run, void *context)
{
    (void)run;
    const velo_buffer_job *job = context;
    if (operation != VELO_FIND || pass->bounce == 0)
        return;
    const mask own = {pass->bounce, (uint32_t)(pass->left_out - pass->shapes->items)};
    for (int y = layer->rect.top; y < layer->rect.bottom; y++) {
        for (int x = layer->rect.left; x < layer->rect.right; x++) {
            mask *noted = (mask *)job->grid + velo_job_index(job, x, y);
            if (velo_layer_is_open(layer, velo_layer_index(layer, x, y)) &&
                own.bounce >= noted->bounce)
                *noted = own;
        }
    }
}

static bool is_on_rim(const velo_buffer_job *job, const mask *own, int x, int y)
{
    const int width = job->pixels.width;
    const mask *around[] = {own - (x > 0), own + (x + 1 < width), own - (y > 0 ? width : 0),
                            own + (y + 1 < job->pixels.height ? width : 0)};
    for (size_t i = 0; i < VELO_COUNT(around); i++)
        if (around[i]->bounce < own->bounce ||
            (around[i]->bounce == own->bounce && around[i]->mirror != own->mirror))
            return true;
    return false;
}

static velo_rgb color_at(const velo_buffer_job *job, const mask *own, int x, int y)
{
    const velo_rgb seen = velo_rgb_of_pixel(velo_pixel_at(job->pixels, x, y));
    const velo_rgb grey = 0x010101 * (((seen >> 16) + 2 * (seen >> 8 & 255) + (seen & 255)) / 4);
    if (own->bounce == 0)
        return velo_rgb_mix(VELO_RGB_NOTHING, grey, 0.4f);
    const velo_rgb color = velo_step_color(own->bounce - 1);
    return is_on_rim(job, own, x, y) ? velo_rgb_mix(color, 0xffffff, 0.6f)
                                     : velo_rgb_mix(color, grey, 0.25f);
}

static velo_legend legend_for(const velo_frame *frame, int deepest)
{
    if (frame->mirrors.count == 0)
        return (velo_legend){.title = "The scene has no mirror"};
    if (frame->settings.bounces == 0)
        return (velo_legend){.title = "With 0 bounces, no mirror gets a pass"};
    if (deepest == 0)
        return (velo_legend){.title = "No mirror is in view"};
    velo_legend legend = {.title = "Mirror masks, by bounce"};
    velo_legend_add_steps(&legend, 1, deepest);
    return legend;
}

bool velo_show_mirrors(velo_buffer_job *job)
{
    const mask *next = job->grid =
        velo_allocate(velo_job_index(job, 0, job->pixels.height), sizeof *next, job->error);
    if (!next || !velo_job_run(job, (velo_observer){.before = note_mask}))
        return false;
    int deepest = 0;
    for (int y = 0; y < job->pixels.height; y++) {
        for (int x = 0; x < job->pixels.width; x++, next++) {
            velo_rgb_put(velo_pixel_at(job->pixels, x, y), color_at(job, next, x, y));
            deepest = velo_max_int(deepest, next->bounce);
        }
    }
    job->legend = legend_for(job->frame, deepest);
    return true;
}
