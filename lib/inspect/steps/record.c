/* From fragments to passes, steps and pixel writes. */
#include "image/rect.h"
#include "image/texture.h"
#include "inspect/steps/recording.h"

bool velo_recorder_spend(velo_recorder *recorder, double bytes)
{
    recorder->bytes += bytes;
    return recorder->bytes <= VELO_MAX_RECORDING_BYTES ||
           velo_fail(&recorder->worker.error, VELO_ERROR_LIMIT,
                     "recording this frame at %dx%d is past the limit of %d MB; try a smaller "
                     "picture, fewer bounces or fewer shadows",
                     recorder->recording->width, recorder->recording->height,
                     VELO_MAX_RECORDING_BYTES / 1000000);
}

/* ---- Passes ---- */

static velo_stored_pass *open_pass(const velo_recorder *recorder)
{
    return &recorder->recording->passes.items[recorder->recording->passes.count - 1];
}

static double picture_bytes(const velo_recorder *recorder)
{
    return (double)(velo_recording_area(recorder->recording) * sizeof(velo_ink));
}

static velo_ink *new_picture(velo_recorder *recorder)
{
    if (!velo_recorder_spend(recorder, picture_bytes(recorder)))
        return NULL;
    return velo_allocate(velo_recording_area(recorder->recording), sizeof(velo_ink),
                         &recorder->worker.error);
}

velo_stored_pass *velo_recorder_begin(velo_recorder *recorder, velo_pass_kind kind, int bounce)
{
    velo_recording *recording = recorder->recording;
    velo_recorder_end(recorder);
    if (velo_recorder_ok(recorder) && !recorder->pictures[bounce])
        recorder->pictures[bounce] = new_picture(recorder);
    const velo_stored_pass pass = {.about.bounce = bounce, .first_step = recording->steps.count};
    if (!velo_recorder_ok(recorder) ||
        !velo_array_push(&recording->passes, pass, &recorder->worker.error))
        return NULL;
    open_pass(recorder)->start = new_picture(recorder);
    if (!velo_recorder_ok(recorder))
        return NULL;
    recorder->kind = kind;
    return open_pass(recorder);
}

static void color_depths(const velo_recorder *recorder, size_t first)
{
    velo_pixel_write *writes = recorder->recording->writes.items;
    const size_t end = recorder->recording->writes.count;
    velo_depth_ramp ramp = velo_depth_ramp_for(recorder->shadow_lens);
    for (size_t i = first; i < end; i++)
        if (writes[i].kept)
            velo_depth_ramp_widen(&ramp, writes[i].depth);
    for (size_t i = first; i < end; i++)
        if (writes[i].kept)
            writes[i].ink = velo_rgb_ink(velo_depth_color(&ramp, writes[i].depth));
}

void velo_recorder_end(velo_recorder *recorder)
{
    const velo_pass_kind kind = recorder->kind;
    recorder->kind = VELO_PASS_NOTHING;
    if (kind == VELO_PASS_NOTHING || !velo_recorder_ok(recorder))
        return;
    velo_recording *recording = recorder->recording;
    velo_stored_pass *pass = open_pass(recorder);
    const size_t count = pass->about.triangle_count;
    if (kind != VELO_PASS_SHADOW)
        velo_replay(recording, pass, count, recorder->pictures[pass->about.bounce]);
    else if (count > 0)
        color_depths(recorder, recording->steps.items[pass->first_step].first_write);
    if (count == 0) {
        free(pass->start);
        recording->passes.count--;
        recorder->bytes -= picture_bytes(recorder);
    } else {
        recorder->shows_picture = kind >= VELO_PASS_SHADE && pass->about.bounce == 0;
    }
}

/* ---- Steps ---- */

/* The shape's own colour, a little lighter or darker from one triangle to the next. */
static velo_rgb flat_color(const velo_node *shape, size_t triangle)
{
    const velo_material *material = velo_node_material(shape);
    velo_color own = material ? material->color : VELO_WHITE;
    if (material && material->texture) {
        const int coarsest = material->texture->level_count - 1;
        const velo_color mean = velo_texel_color(*velo_texel_at(material->texture, coarsest, 0, 0));
        own = velo_color_mul(own, velo_unpremultiply(mean));
    }
    const velo_rgb plain = velo_rgb_of(velo_linear_to_srgb(own.r), velo_linear_to_srgb(own.g),
                                       velo_linear_to_srgb(own.b));
    /* Steps of the golden ratio keep neighbours apart. */
    const float darkness = (float)((uint32_t)triangle * 0x9e3779b1U) * 0x1p-32f;
    return velo_rgb_mix(velo_rgb_mix(plain, 0xc0c0c0, 0.3f), 0x000000, 0.08f + 0.42f * darkness);
}

/* The step that a fragment belongs to. A line's ribbon is several triangles, but one step. */
static velo_stored_step *step_for(velo_recorder *recorder, const velo_event *event,
                                  velo_rect pixels)
{
    velo_recording *recording = recorder->recording;
    velo_stored_pass *pass = open_pass(recorder);
    const velo_node *shape = event->shape->node;
    const size_t triangle = velo_source_of(event->shape, event->triangle->number);
    if (pass->about.triangle_count > 0) {
        velo_stored_step *last = &recording->steps.items[recording->steps.count - 1];
        if (last->step.shape == shape && last->step.triangle == triangle)
            return last;
    }
    const velo_stored_step next = {
        {.shape = shape, .triangle = triangle}, recording->writes.count, pixels};
    if (!velo_recorder_spend(recorder, sizeof next) ||
        !velo_array_push(&recording->steps, next, &recorder->worker.error))
        return NULL;
    pass->about.triangle_count++;
    if (recorder->kind == VELO_PASS_FIND)
        recorder->flat = flat_color(shape, triangle);
    return &recording->steps.items[recording->steps.count - 1];
}

/* The inverse of velo_nearest_texel: the first pixel that shows this texel or a later one. */
static int first_pixel_of(int texel, int low, int high, int texels)
{
    return low + (int)((2 * (int64_t)texel * (high - low) + texels - 1) / (2 * (int64_t)texels));
}

/* A shadow map is fitted to the picture, so one of its texels may have many pixels, or none. */
static velo_rect pixels_of(const velo_recorder *recorder, int x, int y)
{
    if (recorder->kind != VELO_PASS_SHADOW)
        return (velo_rect){x, y, x + 1, y + 1};
    const velo_rect p = recorder->shadow_place;
    const int size = recorder->shadow_lens->width;
    return (velo_rect){
        first_pixel_of(x, p.left, p.right, size), first_pixel_of(y, p.top, p.bottom, size),
        first_pixel_of(x + 1, p.left, p.right, size), first_pixel_of(y + 1, p.top, p.bottom, size)};
}

static velo_pixel_write write_of(const velo_recorder *recorder, const velo_event *event, bool kept)
{
    velo_pixel_write write = {.kept = kept};
    if (recorder->kind == VELO_PASS_SHADOW)
        write.depth = velo_depth_of_nearness(recorder->shadow_lens, event->fragment->nearness);
    else if (recorder->kind == VELO_PASS_FIND)
        write.ink = velo_rgb_ink(recorder->flat);
    else if (kept)
        velo_color_to_pixel(event->result->color, write.ink.rgba);
    return write;
}

void velo_record_fragment(const velo_event *event, void *context)
{
    velo_recorder *recorder = context;
    velo_recording *recording = recorder->recording;
    if (!event->fragment || event->result->outcome == VELO_FRAGMENT_MASKED ||
        !velo_recorder_ok(recorder))
        return;
    const velo_rect pixels = pixels_of(recorder, event->fragment->x, event->fragment->y);
    velo_stored_step *stored = step_for(recorder, event, pixels);
    if (!stored)
        return;
    const bool kept = event->result->outcome == VELO_FRAGMENT_NEAREST;
    stored->step.covered++;
    stored->step.kept += kept;

    velo_pixel_write write = write_of(recorder, event, kept);
    for (int y = pixels.top; y < pixels.bottom; y++) {
        for (int x = pixels.left; x < pixels.right; x++) {
            write.pixel = (uint32_t)(y * recording->width + x);
            stored->box = velo_rect_with_pixel(stored->box, x, y);
            if (!velo_recorder_spend(recorder, sizeof write) ||
                !velo_array_push(&recording->writes, write, &recorder->worker.error))
                return;
        }
    }
}
