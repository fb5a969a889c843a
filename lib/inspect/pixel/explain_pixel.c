/* A pixel's history: the reference engine draws its samples one at a time, and is watched.
 *
 * Two things make that quick, and neither changes the result. The engine skips the clusters of
 * triangles that miss the sample. And of each shadow map only the texels that matter are drawn: a
 * rehearsal without lights tells which those are. */
#include "base/error.h"
#include "image/rect.h"
#include "inspect/pixel/history.h"
#include "lens/frustum.h"
#include "render/bake/precompute.h"

typedef struct {
    velo_pixel_history history; /* first, so that a pointer to it points to the whole */
    velo_view_history *views;
} answer;

typedef struct {
    velo_frame frame;
    velo_observer observer;
    velo_worker worker;  /* its error is also that of the observers */
    velo_worker shadows; /* draws texels while the other is in the midst of the picture */
    velo_viewport open;
    const velo_node *caster; /* what the last texel shows */

    answer *result;
    velo_view_history *current[VELO_MAX_BOUNCES + 2]; /* by bounce */
} inquiry;

/* Draws the texels that a point is compared with, and returns what is nearest to the lamp there. */
static const velo_node *draw_texels(inquiry *q, const velo_lamp *lamp, const velo_surface *surface)
{
    const velo_shadow_probe probe = velo_place_probe(lamp, surface);
    const velo_node *caster = NULL;
    float nearest = -INFINITY;
    for (int y = probe.texels.top; y < probe.texels.bottom; y++) {
        for (int x = probe.texels.left; x < probe.texels.right; x++) {
            velo_draw_shadow_tile(&q->shadows, lamp, probe.face, (velo_rect){x, y, x + 1, y + 1});
            const float nearness = velo_shadow_texel(&lamp->shadow, probe.face, x, y);
            caster = nearness > nearest ? q->caster : caster;
            nearest = velo_max(nearness, nearest);
        }
    }
    return caster;
}

/* ---- Watching ---- */

static void hear_rehearsal(const velo_event *event, void *context)
{
    inquiry *q = context;
    const bool colored =
        event->result->outcome == VELO_FRAGMENT_NEAREST && event->triangle->state->writes_color;
    for (size_t i = 0; colored && i < q->frame.lamps.count; i++)
        draw_texels(q, &q->frame.lamps.items[i], &event->result->surface);
}

static void hear(const velo_event *event, void *context)
{
    inquiry *q = context;
    if (event->pass->role == VELO_ROLE_CASTER) {
        if (event->result->outcome == VELO_FRAGMENT_NEAREST)
            q->caster = event->shape->node;
        return;
    }
    velo_recipe_room room;
    const velo_trace_event told = velo_trace_event_of(event, &room);
    for (size_t i = 0; told.recipe && i < told.recipe->light_count; i++)
        room.lights[i].shadow.caster = draw_texels(q, &q->frame.lamps.items[i], told.surface);
    const velo_sample_place place = {&q->frame.viewport, &q->open, event->layer,
                                     event->triangle->state->writes_depth,
                                     q->current[told.bounce + 1]};
    if (q->worker.error.code == VELO_OK)
        velo_view_history_add(q->current[told.bounce], &told, &place, &q->worker.error);
}

/* Each view, the eye's or a mirror's, begins by finding. */
static void begin_operation(velo_operation operation, const velo_pass *pass, velo_layer *layer,
                            const velo_run *run, void *context)
{
    (void)run;
    inquiry *q = context;
    if (operation == VELO_FIND) {
        velo_view_history *view = velo_view_history_open(q->result->views, &q->worker.error);
        if (view)
            q->current[pass->bounce] = q->result->views = view;
        q->current[pass->bounce + 1] = NULL;
    } else if (operation == VELO_SHADE && q->worker.error.code == VELO_OK) {
        velo_sight *sight = &q->current[pass->bounce]->sight;
        const int x = layer->rect.left, y = layer->rect.top;
        if (layer->triangle[velo_layer_index(layer, x, y)] == VELO_NO_TRIANGLE)
            sight->backdrop = velo_backdrop(pass, x, y);
        sight->sky = velo_sky_opacity(pass) > 0 &&
                     !velo_rect_is_empty(velo_rect_overlap(pass->viewport->visible, layer->rect));
    }
}

/* ---- The order of work ---- */

/* A viewport that cuts nothing away that is ahead of the eye. */
static velo_viewport opened(velo_lens lens)
{
    lens.view = lens.picture;
    lens.near_depth =
        velo_traits(lens.projection)->orthographic ? -INFINITY : lens.near_depth / 1000;
    lens.far_depth = INFINITY;
    return velo_viewport_make(&lens, VELO_CLIP_EXACT);
}

/* A lit point is given its light before it has any fragment, so no rehearsal tells of its texels.
 */
static bool has_lit_points(const velo_shape *shape)
{
    return shape->mesh->data.primitive == VELO_PRIMITIVE_POINTS && shape->mesh->data.normals &&
           velo_needs(&shape->material, VELO_NEEDS_LIGHT);
}

static bool prepare(inquiry *q, const velo_scene *scene, int width, int height, velo_error *error)
{
    velo_frame *frame = &q->frame;
    const velo_workers workers = {velo_reference_engine(), .workers = &q->worker};
    if (!velo_make_fresh(&workers, frame, scene, error) ||
        !velo_frame_prepare(frame, scene, width, height, error))
        return false;
    size_t largest = 0;
    bool whole_maps = false;
    for (size_t i = 0; i < frame->shapes.count; i++) {
        const velo_shape *shape = &frame->shapes.items[i];
        largest = shape->mesh->count > largest ? shape->mesh->count : largest;
        whole_maps |= has_lit_points(shape);
    }
    if (whole_maps && !velo_draw_shadow_maps(&workers, frame, &(velo_render_stats){0}, error))
        return false;
    q->open = opened(frame->viewport.lens);
    q->worker.frame = q->shadows.frame = frame;
    q->worker.engine = q->shadows.engine = workers.engine;
    q->worker.shortlist = velo_allocate(largest, sizeof(uint32_t), error);
    q->shadows.shortlist = velo_allocate(largest, sizeof(uint32_t), error);
    return q->worker.shortlist && q->shadows.shortlist &&
           velo_worker_prepare(&q->worker, frame->side, frame->side, error);
}

static bool draw_sample(inquiry *q, int x, int y, velo_sample_history *sample, velo_error *error)
{
    velo_worker *worker = &q->worker;
    velo_layer *layer = &worker->layers[0];
    layer->rect = (velo_rect){x, y, x + 1, y + 1};
    layer->frustum = velo_frustum_of(&q->open.lens, layer->rect, 0);
    velo_pass rehearsal = q->frame.pass;
    rehearsal.lighting = &(velo_lighting){0};
    rehearsal.observer = &(velo_observer){.hear = hear_rehearsal, .context = q};
    worker->mirror_passes = 0;
    if (q->frame.shadow_texels.items)
        velo_draw_layer(worker, &rehearsal, (velo_pixels){0});
    worker->mirror_passes = 0;
    velo_draw_layer(worker, &q->frame.pass, (velo_pixels){0});
    if (worker->error.code != VELO_OK)
        return velo_fail(error, worker->error.code, "%s", worker->error.message);
    *sample = (velo_sample_history){{(x + 0.5f) / q->frame.side, (y + 0.5f) / q->frame.side},
                                    &q->current[0]->sight,
                                    velo_layer_color(layer, velo_layer_index(layer, x, y))};
    return true;
}

static bool draw_pixel(inquiry *q, velo_pixel_history *history, velo_error *error)
{
    const int side = q->frame.side, left = history->x * side, top = history->y * side;
    velo_layer *layers = q->worker.layers;
    q->frame.pass.observer = &q->observer;
    velo_start_tile(&q->worker, (velo_rect){left, top, left + side, top + side});
    history->sample_count = side * side;
    for (int k = 0; k < side * side; k++)
        if (!draw_sample(q, left + k % side, top + k / side, &history->samples[k], error))
            return false;

    /* To be resolved, the samples are taken for a whole picture of one pixel. */
    layers[0].left = layers[0].top = 0;
    layers[0].rect = (velo_rect){0, 0, side, side};
    velo_resolve(&layers[0], side,
                 (velo_pixels){.rgba = history->rgba, .width = 1, .height = 1, .stride = 4});
    return true;
}

static const velo_node *shape_in_front(const velo_sample_history *sample)
{
    return sample->sight->front ? sample->sight->front->shape : NULL;
}

static void sum_up(answer *result)
{
    for (velo_view_history *view = result->views; view; view = view->older)
        velo_view_history_close(view);
    velo_pixel_history *history = &result->history;
    int most = 0;
    for (int i = 0; i < history->sample_count; i++) {
        const velo_node *shape = shape_in_front(&history->samples[i]);
        int votes = 0;
        for (int k = 0; k < history->sample_count; k++)
            votes += shape_in_front(&history->samples[k]) == shape;
        if (votes > most || (votes == most && !history->shape)) {
            most = votes;
            history->shape = shape;
            history->triangle = shape ? history->samples[i].sight->front->triangle : 0;
        }
    }
}

static bool check_pixel(int width, int height, int x, int y, velo_error *error)
{
    return (x >= 0 && x < width && y >= 0 && y < height) ||
           velo_fail(error, VELO_ERROR_INVALID,
                     "pixel %d,%d is outside the %dx%d picture, which runs from 0,0 to %d,%d", x, y,
                     width, height, width - 1, height - 1);
}

velo_pixel_history *velo_explain_pixel(const velo_scene *scene, int width, int height, int x, int y,
                                       velo_error *error)
{
    answer *result = velo_require(scene, error) ? velo_allocate(1, sizeof *result, error) : NULL;
    if (!result)
        return NULL;
    velo_pixel_history *history = &result->history;
    *history = (velo_pixel_history){.x = x, .y = y};
    inquiry q = {.observer = {begin_operation, hear, .context = &q}, .result = result};
    const bool done =
        prepare(&q, scene, width, height, error) && check_pixel(width, height, x, y, error) &&
        velo_lens_from_camera(&q.frame.camera, width, height, &history->lens, error) &&
        draw_pixel(&q, history, error);
    history->settings = q.frame.settings;
    free(q.worker.shortlist);
    free(q.shadows.shortlist);
    velo_worker_free(&q.worker);
    velo_frame_free(&q.frame);
    if (!done) {
        velo_pixel_history_free(history);
        return NULL;
    }
    sum_up(result);
    return history;
}

void velo_pixel_history_free(velo_pixel_history *history)
{
    if (history)
        velo_view_history_free(((answer *)history)->views);
    free(history);
}
