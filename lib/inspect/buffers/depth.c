/* The z-buffers: the camera's, and each light's. Both gather a depth for each pixel, and then fit
 * the ramp to those. */
#include "inspect/buffers/buffers.h"
#include "inspect/buffers/shadow_view.h"

static bool start_depths(velo_buffer_job *job)
{
    const size_t count = velo_job_index(job, 0, job->pixels.height);
    float *depths = job->grid = velo_allocate(count, sizeof *depths, job->error);
    for (size_t i = 0; depths && i < count; i++)
        depths[i] = INFINITY;
    return depths != NULL;
}

/* Pixels without a depth are left as they are. */
static void color_depths(velo_buffer_job *job, const velo_lens *lens)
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

/* ---- The camera's ---- */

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

/* What is translucent never enters a z-buffer. */
bool velo_show_depth(velo_buffer_job *job)
{
    if (!start_depths(job) ||
        !velo_job_survey(job, (velo_survey){measure_depth, read_depth, .opaque_only = true}))
        return false;
    job->legend = velo_uses_zbuffer(&job->frame->settings)
                      ? (velo_legend){.title = "Depth"}
                      : (velo_legend){.title = "Depth of what was painted last"};
    color_depths(job, &job->frame->viewport.lens);
    return true;
}

/* ---- A light's ---- */

static velo_rect place_of(const velo_buffer_job *job, const velo_shadow_map *map, int face)
{
    return velo_square_place(job->pixels.width, job->pixels.height, face, map->face_count);
}

static void copy_face(const velo_buffer_job *job, const velo_shadow_map *map, int face)
{
    const velo_rect place = place_of(job, map, face);
    const int side = place.right - place.left, size = map->lens.width;
    velo_rgb_fill(job->pixels, place, VELO_RGB_NOTHING);
    for (int y = 0; y < side; y++) {
        const int row = velo_texel_under(y, side, size);
        float *depths = (float *)job->grid + velo_job_index(job, place.left, place.top + y);
        for (int x = 0; x < side; x++)
            depths[x] = velo_depth_of_nearness(
                &map->lens, velo_shadow_texel(map, face, velo_texel_under(x, side, size), row));
    }
}

bool velo_show_shadow_map(velo_buffer_job *job, const velo_lamp *lamp)
{
    velo_frame *frame = job->frame;
    const velo_shadow_map *map = &lamp->shadow;
    for (size_t i = 0; i < frame->lamps.count; i++)
        if (&frame->lamps.items[i] != lamp)
            frame->lamps.items[i].shadow.face_count = 0;
    if (!start_depths(job) ||
        !velo_draw_shadow_maps(&job->workers, frame, &(velo_render_stats){0}, job->error))
        return false;

    const velo_pixels pixels = job->pixels;
    velo_rgb_fill(pixels, (velo_rect){0, 0, pixels.width, pixels.height}, VELO_RGB_ROUND_MAP);
    for (int face = 0; face < map->face_count; face++)
        copy_face(job, map, face);
    velo_shadow_title(job->legend.title, sizeof job->legend.title, frame, lamp);
    color_depths(job, &map->lens);
    if (job->legend.count == 0)
        velo_legend_add(&job->legend, VELO_RGB_NOTHING, "nothing in it");
    for (int face = 0; map->face_count > 1 && face < map->face_count; face++) {
        const velo_rect place = place_of(job, map, face);
        velo_tag_draw(velo_face_name(face), job->font, place.left, place.top, pixels);
    }
    return true;
}
