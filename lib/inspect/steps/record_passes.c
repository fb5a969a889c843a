/* Running the reference engine for a recording. Each of its operations begins a pass, which gets a
 * title and a picture to start from. */
#include "inspect/steps/recording.h"
#include "render/bake/precompute.h"

#include <stdio.h>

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
                                          velo_pass_kind kind, const char *work)
{
    velo_stored_pass *stored = velo_recorder_begin(recorder, kind, pass->bounce);
    if (stored) {
        name_pass(stored, pass, work);
        memcpy(stored->start, recorder->pictures[pass->bounce],
               velo_recording_area(recorder->recording) * sizeof *stored->start);
    }
    return stored;
}

/* ---- The engine's operations ---- */

/* A layer starts out empty. Outside a mirror's stencil, the enclosing picture is shown dimmed. */
static void begin_finding(velo_recorder *recorder, const velo_pass *pass, const velo_layer *layer)
{
    const velo_stored_pass *stored = continue_picture(recorder, pass, VELO_PASS_FIND, "Z-buffer");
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
    const velo_stored_pass *stored = continue_picture(recorder, pass, VELO_PASS_SHADE, "Shading");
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
    const velo_pass_kind kind = run->hides ? VELO_PASS_LINES : VELO_PASS_PAINT;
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
    velo_stored_pass *stored = velo_recorder_begin(recorder, VELO_PASS_SHADOW, 0);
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
    recorder->observer =
        (velo_observer){begin_operation, velo_record_fragment, .context = recorder};
    recorder->frame.pass.observer = &recorder->observer;
    const velo_frame *frame = &recorder->frame;
    velo_recording *recording = recorder->recording;
    velo_worker *worker = &recorder->worker;
    const size_t area = velo_recording_area(recording);
    const int bytes_per_pixel = 5 + 28 * velo_frame_layer_count(frame);
    *worker = (velo_worker){.frame = frame, .engine = velo_reference_engine()};
    if (!velo_recorder_spend(recorder, (double)area * bytes_per_pixel) ||
        !velo_worker_prepare(worker, recording->width, recording->height, &worker->error))
        return;
    recording->shown = velo_allocate(area, sizeof *recording->shown, &worker->error);
    recording->marked = velo_allocate(area, sizeof *recording->marked, &worker->error);

    for (size_t i = 0; i < frame->lamps.count; i++)
        for (int face = 0; face < frame->lamps.items[i].shadow.face_count; face++)
            record_face(recorder, &frame->lamps.items[i], face);
    if (!velo_recorder_ok(recorder))
        return;
    velo_start_tile(worker, (velo_rect){0, 0, recording->width, recording->height});
    velo_draw_layer(worker, &frame->pass, (velo_pixels){0});
    velo_recorder_end(recorder);
    /* If no triangle was shaded or painted last of all, the picture needs a pass of its own. */
    if (!recorder->shows_picture)
        continue_picture(recorder, &frame->pass, VELO_PASS_NOTHING, "The finished picture");
}

static void free_recorder(velo_recorder *recorder)
{
    for (size_t i = 0; i < VELO_COUNT(recorder->pictures); i++)
        free(recorder->pictures[i]);
    velo_worker_free(&recorder->worker);
    velo_frame_free(&recorder->frame);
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
    free_recorder(&recorder);
    if (prepared && velo_recorder_ok(&recorder))
        return recorder.recording;
    if (prepared)
        velo_error_set(error, recorder.worker.error.code, "%s", recorder.worker.error.message);
    velo_recording_free(recorder.recording);
    return NULL;
}
