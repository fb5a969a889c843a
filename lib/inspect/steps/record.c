/* Making a recording. The reference engine draws the frame for an observer. Each of its operations
 * begins a pass, each triangle is a step, and each fragment is a pixel write. */
#include "image/rect.h"
#include "image/texture.h"
#include "inspect/buffers/buffers.h"
#include "inspect/steps/recording.h"
#include "render/bake/precompute.h"

#include <stdio.h>

typedef enum {
    PASS_NOTHING,
    PASS_SHADOW,
    PASS_FIND,
    PASS_SHADE,
    PASS_LINES,
    PASS_PAINT,
} pass_kind;

typedef struct {
    velo_recording *recording;
    velo_frame frame;
    velo_observer observer;
    velo_worker worker; /* its error is the recorder's */
    double bytes;       /* taken so far */

    /* What each bounce showed when its last pass ended. */
    velo_ink *pictures[VELO_MAX_BOUNCES + 1];

    bool shows_picture; /* the last pass with steps shaded or painted the picture itself */

    pass_kind kind; /* of the open pass, which is the recording's last */
    velo_rgb flat;  /* the colour of its last triangle, while nothing is shaded */

    /* If it is a shadow map: its lens, and the square of pixels that it is stretched over. */
    const velo_lens *shadow_lens;
    velo_rect shadow_place;
} velo_recorder;

static bool is_ok(const velo_recorder *recorder)
{
    return recorder->worker.error.code == VELO_OK;
}

/* Counts memory that is about to be taken, and fails if the sum is past the limit. */
static bool spend(velo_recorder *recorder, double bytes)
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
    if (!spend(recorder, picture_bytes(recorder)))
        return NULL;
    return velo_allocate(velo_recording_area(recorder->recording), sizeof(velo_ink),
                         &recorder->worker.error);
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

/* Ends the open pass, and drops it if it has no steps. */
static void end_pass(velo_recorder *recorder)
{
    const pass_kind kind = recorder->kind;
    recorder->kind = PASS_NOTHING;
    if (kind == PASS_NOTHING || !is_ok(recorder))
        return;
    velo_recording *recording = recorder->recording;
    velo_stored_pass *pass = open_pass(recorder);
    const size_t count = pass->about.triangle_count;
    if (kind != PASS_SHADOW)
        velo_replay(recording, pass, count, recorder->pictures[pass->about.bounce]);
    else if (count > 0)
        color_depths(recorder, recording->steps.items[pass->first_step].first_write);
    if (count == 0) {
        free(pass->start);
        recording->passes.count--;
        recorder->bytes -= picture_bytes(recorder);
    } else {
        recorder->shows_picture = kind >= PASS_SHADE && pass->about.bounce == 0;
    }
}

/* Ends the open pass and begins another, whose title and first picture are left to the caller. It
 * returns NULL after any failure. */
static velo_stored_pass *begin_pass(velo_recorder *recorder, pass_kind kind, int bounce)
{
    velo_recording *recording = recorder->recording;
    end_pass(recorder);
    if (is_ok(recorder) && !recorder->pictures[bounce])
        recorder->pictures[bounce] = new_picture(recorder);
    const velo_stored_pass pass = {.about.bounce = bounce, .first_step = recording->steps.count};
    if (!is_ok(recorder) || !velo_array_push(&recording->passes, pass, &recorder->worker.error))
        return NULL;
    open_pass(recorder)->start = new_picture(recorder);
    if (!is_ok(recorder))
        return NULL;
    recorder->kind = kind;
    return open_pass(recorder);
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
    /* Multiples of the golden ratio give neighbouring triangles unlike shades. */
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
    if (!spend(recorder, sizeof next) ||
        !velo_array_push(&recording->steps, next, &recorder->worker.error))
        return NULL;
    pass->about.triangle_count++;
    if (recorder->kind == PASS_FIND)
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
    if (recorder->kind != PASS_SHADOW)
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
    if (recorder->kind == PASS_SHADOW)
        write.depth = velo_depth_of_nearness(recorder->shadow_lens, event->fragment->nearness);
    else if (recorder->kind == PASS_FIND)
        write.ink = velo_rgb_ink(recorder->flat);
    else if (kept)
        velo_color_to_pixel(event->result->color, write.ink.rgba);
    return write;
}

static void record_fragment(const velo_event *event, void *context)
{
    velo_recorder *recorder = context;
    velo_recording *recording = recorder->recording;
    if (!event->fragment || event->result->outcome == VELO_FRAGMENT_MASKED || !is_ok(recorder))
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
            if (!spend(recorder, sizeof write) ||
                !velo_array_push(&recording->writes, write, &recorder->worker.error))
                return;
        }
    }
}

/* ---- The engine's operations ---- */

static void name_pass(velo_stored_pass *stored, const velo_pass *pass, const char *work)
{
    char *title = stored->about.title;
    const size_t size = sizeof stored->about.title;
    const char *name = pass->bounce > 0 ? velo_node_name(pass->left_out->node) : "";
    char depth[24] = "";
    if (pass->bounce > 1)
        snprintf(depth, sizeof depth, ", bounce %d", pass->bounce);
    if (pass->bounce == 0)
        snprintf(title, size, "%s", work);
    else if (*name)
        snprintf(title, size, "%s, in '%.*s'%s", work, velo_short_length(name), name, depth);
    else
        snprintf(title, size, "%s, in a mirror%s", work, depth);
}

static bool is_open(const velo_layer *layer, int x, int y)
{
    const velo_rect r = layer->rect;
    return x >= r.left && x < r.right && y >= r.top && y < r.bottom &&
           velo_layer_is_open(layer, velo_layer_index(layer, x, y));
}

/* Begins a pass from the picture that the last pass of the same bounce left. */
static velo_stored_pass *continue_picture(velo_recorder *recorder, const velo_pass *pass,
                                          pass_kind kind, const char *work)
{
    velo_stored_pass *stored = begin_pass(recorder, kind, pass->bounce);
    if (stored) {
        name_pass(stored, pass, work);
        memcpy(stored->start, recorder->pictures[pass->bounce],
               velo_recording_area(recorder->recording) * sizeof *stored->start);
    }
    return stored;
}

/* A layer starts out empty. Outside a mirror's stencil, the enclosing picture is shown dimmed. */
static void begin_finding(velo_recorder *recorder, const velo_pass *pass, const velo_layer *layer)
{
    const velo_stored_pass *stored = continue_picture(recorder, pass, PASS_FIND, "Z-buffer");
    if (!stored)
        return;
    size_t i = 0;
    for (int y = 0; y < recorder->recording->height; y++) {
        for (int x = 0; x < recorder->recording->width; x++, i++) {
            velo_rgb color = VELO_RGB_NOTHING;
            if (!is_open(layer, x, y)) {
                color = velo_rgb_of_pixel(recorder->pictures[pass->bounce - 1][i].rgba);
                if (is_open(layer - 1, x, y)) /* The rest is dim already. */
                    color = velo_rgb_mix(0x303440, color, 0.3f);
            }
            stored->start[i] = velo_rgb_ink(color);
        }
    }
}

/* A visible triangle keeps its flat colour until it is shaded. Empty pixels get the backdrop. */
static void begin_shading(velo_recorder *recorder, const velo_pass *pass, const velo_layer *layer)
{
    const velo_stored_pass *stored = continue_picture(recorder, pass, PASS_SHADE, "Shading");
    if (!stored)
        return;
    const velo_pixels start = velo_recording_pixels(recorder->recording, stored->start);
    for (int y = layer->rect.top; y < layer->rect.bottom; y++)
        for (int x = layer->rect.left; x < layer->rect.right; x++)
            if (is_open(layer, x, y) &&
                layer->triangle[velo_layer_index(layer, x, y)] == VELO_NO_TRIANGLE)
                velo_color_to_pixel(velo_backdrop(pass, x, y), velo_pixel_at(start, x, y));
}

/* Runs of one kind that follow each other share a pass. */
static void begin_painting(velo_recorder *recorder, const velo_pass *pass, const velo_run *run)
{
    static const char *const works[] = {[VELO_HIDDEN_ZBUFFER] = "Translucency",
                                        [VELO_HIDDEN_ZBUFFER_FACE] = "Translucency",
                                        [VELO_HIDDEN_ZSORT] = "Painting far to near",
                                        [VELO_HIDDEN_ZSORT_OBJECT] = "Painting shape by shape",
                                        [VELO_HIDDEN_NONE] = "Painting unsorted"};
    const velo_recording *recording = recorder->recording;
    const pass_kind kind = run->hides ? PASS_LINES : PASS_PAINT;
    if (recorder->kind != kind ||
        recording->passes.items[recording->passes.count - 1].about.bounce != pass->bounce)
        continue_picture(recorder, pass, kind,
                         run->hides ? "Lines" : works[recorder->frame.settings.hidden]);
}

static void begin_operation(velo_operation operation, const velo_pass *pass, velo_layer *layer,
                            const velo_run *run, void *recorder)
{
    if (operation == VELO_FIND)
        begin_finding(recorder, pass, layer);
    else if (operation == VELO_SHADE)
        begin_shading(recorder, pass, layer);
    else if (operation == VELO_PAINT)
        begin_painting(recorder, pass, run);
}

/* ---- Shadow maps ---- */

static void record_face(velo_recorder *recorder, const velo_lamp *lamp, int face)
{
    const int width = recorder->recording->width, height = recorder->recording->height;
    const int size = lamp->shadow.lens.width;
    const velo_rect place = velo_square_place(width, height, 0, 1);
    velo_stored_pass *stored = begin_pass(recorder, PASS_SHADOW, 0);
    if (!stored)
        return;
    char *title = stored->about.title;
    velo_shadow_title(title, sizeof stored->about.title, &recorder->frame, lamp);
    if (lamp->shadow.face_count > 1)
        snprintf(title + strlen(title), sizeof stored->about.title - strlen(title), ", %s",
                 velo_face_name(face));

    const velo_pixels start = velo_recording_pixels(recorder->recording, stored->start);
    velo_rgb_fill(start, (velo_rect){0, 0, width, height}, VELO_RGB_MARGIN);
    velo_rgb_fill(start, place, VELO_RGB_NOTHING);
    recorder->shadow_lens = &lamp->shadow.lens;
    recorder->shadow_place = place;
    velo_draw_shadow_tile(&recorder->worker, lamp, face, (velo_rect){0, 0, size, size});
}

/* ---- The frame ---- */

/* Bakes and captures belong to the scene and not to the frame, so they are not recorded. */
static bool prepare(velo_recorder *recorder, const velo_scene *scene, velo_error *error)
{
    velo_frame *frame = &recorder->frame;
    velo_recording *recording = recorder->recording;
    const velo_workers workers = {.workers = &(velo_worker){0}};
    const bool ready = velo_make_fresh(&workers, frame, scene, error) &&
                       velo_frame_set_up(frame, scene, recording->width, recording->height, error);
    velo_worker_free(workers.workers);
    frame->settings.samples = frame->side = 1;
    return ready && velo_frame_lay_out(frame, scene, error);
}

/* The whole picture is one tile, so that each triangle comes once in each pass. */
static void run(velo_recorder *recorder)
{
    recorder->observer = (velo_observer){begin_operation, record_fragment, .context = recorder};
    recorder->frame.pass.observer = &recorder->observer;
    const velo_frame *frame = &recorder->frame;
    velo_recording *recording = recorder->recording;
    velo_worker *worker = &recorder->worker;
    const size_t area = velo_recording_area(recording);
    const int bytes_per_pixel = 5 + 28 * velo_frame_layer_count(frame);
    *worker = (velo_worker){.frame = frame, .engine = velo_reference_engine()};
    if (!spend(recorder, (double)area * bytes_per_pixel) ||
        !velo_worker_prepare(worker, recording->width, recording->height, &worker->error))
        return;
    recording->shown = velo_allocate(area, sizeof *recording->shown, &worker->error);
    recording->marked = velo_allocate(area, sizeof *recording->marked, &worker->error);

    for (size_t i = 0; i < frame->lamps.count; i++)
        for (int face = 0; face < frame->lamps.items[i].shadow.face_count; face++)
            record_face(recorder, &frame->lamps.items[i], face);
    if (!is_ok(recorder))
        return;
    velo_start_tile(worker, (velo_rect){0, 0, recording->width, recording->height});
    velo_draw_layer(worker, &frame->pass, (velo_pixels){0});
    end_pass(recorder);
    /* If no triangle was shaded or painted last of all, the picture needs a pass of its own. */
    if (!recorder->shows_picture)
        continue_picture(recorder, &frame->pass, PASS_NOTHING, "The finished picture");
}

velo_recording *velo_recording_create(const velo_scene *scene, int width, int height,
                                      velo_error *error)
{
    if (!velo_require(scene, error) || !velo_check_image_size(width, height, error))
        return NULL;
    velo_recorder recorder = {.recording = velo_allocate(1, sizeof(velo_recording), error)};
    if (!recorder.recording)
        return NULL;
    recorder.recording->width = width;
    recorder.recording->height = height;
    const bool prepared = prepare(&recorder, scene, error);
    if (prepared)
        run(&recorder);
    for (size_t i = 0; i < VELO_COUNT(recorder.pictures); i++)
        free(recorder.pictures[i]);
    velo_worker_free(&recorder.worker);
    velo_frame_free(&recorder.frame);
    if (prepared && is_ok(&recorder))
        return recorder.recording;
    if (prepared)
        velo_error_set(error, recorder.worker.error.code, "%s", recorder.worker.error.message);
    velo_recording_free(recorder.recording);
    return NULL;
}
