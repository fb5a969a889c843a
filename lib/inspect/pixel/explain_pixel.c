/* A pixel's history: the reference engine draws its samples one at a time, and is watched.
 *
 * Two things make that quick, and neither changes the result. The engine is given only the clusters
 * of triangles that touch the sample, and a shadow map's texel is drawn when a test asks for it. */
#include "base/error.h"
#include "inspect/pixel/history.h"
#include "math/rect.h"
#include "render/bake/precompute.h"
#include "render/frame/frustum.h"

typedef VELO_ARRAY(uint32_t) triangle_list;

typedef struct {
    velo_pixel_history history; /* first, so that a pointer to it points to the whole */
    velo_diary *diaries;
} answer;

typedef struct {
    velo_frame frame;
    velo_worker worker; /* its error is also that of the callbacks */
    velo_viewport open;

    /* A shadow texel is drawn in the midst of the picture's triangles, so each has its own list. */
    triangle_list in_picture, in_shadow;
    const velo_node *caster;

    answer *result;
    velo_diary *current[VELO_MAX_BOUNCES + 2]; /* by bounce */
    bool hides;
} inquiry;

/* ---- Drawing no more than is needed ---- */

static int ascending(const void *a, const void *b)
{
    const uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static velo_run triangles_near(const velo_pass *pass, const velo_layer *layer,
                               const velo_shape *shape)
{
    inquiry *q = pass->trace_context;
    const velo_sphere sphere = pass->shapes->spheres[shape - pass->shapes->items];
    if (!velo_frustum_touches(&layer->frustum, sphere, &pass->view, 1))
        return (velo_run){.shape = shape};

    triangle_list *list = pass->role == VELO_ROLE_CASTER ? &q->in_shadow : &q->in_picture;
    const velo_clusters *clusters = &shape->mesh->clusters;
    const velo_mat4 to_view = velo_mat4_mul(pass->view, shape->to_world);
    list->count = 0;
    for (uint32_t i = 0; i < clusters->count; i++) {
        if (!velo_frustum_touches(&layer->frustum, clusters->spheres[i], &to_view, shape->stretch))
            continue;
        for (int k = 0; k < velo_cluster_size(i, shape->mesh->count); k++)
            if (!velo_array_push(list, clusters->members[i * VELO_CLUSTER_SIZE + k],
                                 &q->worker.error))
                return (velo_run){.shape = shape};
    }
    if (list->count > 0) /* The order decides ties in depth. */
        qsort(list->items, list->count, sizeof *list->items, ascending);
    return (velo_run){shape, list->items, .count = (int)list->count};
}

static const velo_node *draw_texel(const velo_lamp *lamp, int face, int x, int y, void *context)
{
    inquiry *q = context;
    q->caster = NULL;
    velo_draw_shadow_tile(&q->worker, lamp, face, (velo_rect){x, y, x + 1, y + 1});
    return q->caster;
}

/* ---- Watching ---- */

static void hear(const velo_trace_event *event, void *context)
{
    inquiry *q = context;
    if (event->light) {
        if (event->outcome == VELO_FRAGMENT_NEAREST)
            q->caster = event->shape;
    } else if (q->worker.error.code == VELO_OK) {
        const velo_setting setting = {&q->frame.viewport, &q->open,
                                      &q->worker.layers[event->bounce], q->hides,
                                      q->current[event->bounce + 1]};
        velo_diary_write(q->current[event->bounce], event, &setting, &q->worker.error);
    }
}

/* Each view, the eye's or a mirror's, begins with this operation. */
static void find(const velo_pass *pass, const velo_layer *layer)
{
    inquiry *q = pass->trace_context;
    if (pass->role == VELO_ROLE_FOUND) {
        velo_diary *diary = velo_diary_open(q->result->diaries, &q->worker.error);
        if (diary)
            q->current[pass->bounce] = q->result->diaries = diary;
        q->current[pass->bounce + 1] = NULL;
    }
    velo_reference_engine()->find(pass, layer);
}

static void shade(const velo_pass *pass, const velo_layer *layer, const velo_layer *reflected)
{
    const inquiry *q = pass->trace_context;
    velo_reference_engine()->shade(pass, layer, reflected);
    if (q->worker.error.code != VELO_OK)
        return;
    velo_sight *sight = &q->current[pass->bounce]->sight;
    const size_t i = velo_layer_index(layer, layer->rect.left, layer->rect.top);
    if (layer->triangle[i] == VELO_NO_TRIANGLE)
        sight->backdrop = velo_layer_color(layer, i);
    sight->sky = velo_sky_opacity(pass) > 0 &&
                 !velo_rect_is_empty(velo_rect_overlap(pass->viewport->visible, layer->rect));
}

static void paint(const velo_pass *pass, const velo_layer *layer, const velo_run *run,
                  const velo_layer *reflected)
{
    inquiry *q = pass->trace_context;
    q->hides = run->hides;
    velo_reference_engine()->paint(pass, layer, run, reflected);
}

/* ---- The order of work ---- */

/* A viewport that cuts nothing away that is ahead of the eye. */
static velo_viewport opened(velo_lens lens)
{
    lens.view = lens.picture;
    lens.near_depth =
        lens.projection == VELO_PROJECTION_PARALLEL ? -INFINITY : lens.near_depth / 1000;
    lens.far_depth = INFINITY;
    return velo_viewport_make(&lens, VELO_CLIP_EXACT);
}

static bool prepare(inquiry *q, const velo_scene *scene, int width, int height, velo_error *error)
{
    static const velo_engine_operations watched = {find, shade, paint, .lanes = 1};
    velo_frame *frame = &q->frame;
    if (!velo_make_fresh(&(velo_workers){.workers = &q->worker}, frame, scene, error) ||
        !velo_frame_prepare(frame, scene, width, height, error))
        return false;
    frame->pass.trace = hear;
    frame->pass.trace_context = q;
    frame->pass.narrow = triangles_near;
    for (size_t i = 0; i < frame->lamps.count; i++) {
        frame->lamps.items[i].shadow.draw_texel = draw_texel;
        frame->lamps.items[i].shadow.context = q;
    }
    q->open = opened(frame->viewport.lens);
    q->worker.frame = frame;
    q->worker.engine = &watched;
    return velo_worker_prepare(&q->worker, frame->side, frame->side, error);
}

static bool draw_sample(inquiry *q, int x, int y, velo_sample_history *sample, velo_error *error)
{
    velo_worker *worker = &q->worker;
    velo_layer *layer = &worker->layers[0];
    layer->rect = (velo_rect){x, y, x + 1, y + 1};
    layer->frustum = velo_frustum_of(&q->open.lens, layer->rect, 0);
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
    for (int i = 0; i < velo_frame_layer_count(&q->frame); i++) {
        layers[i].left = left;
        layers[i].top = top;
    }
    history->sample_count = side * side;
    for (int k = 0; k < side * side; k++)
        if (!draw_sample(q, left + k % side, top + k / side, &history->samples[k], error))
            return false;

    /* To be resolved, the samples are taken for a whole picture of one pixel. */
    layers[0].left = layers[0].top = 0;
    layers[0].rect = (velo_rect){0, 0, side, side};
    velo_reference_engine()->resolve(
        &layers[0], side,
        (velo_pixels){.rgba = history->rgba, .width = 1, .height = 1, .stride = 4});
    return true;
}

static const velo_node *shape_in_front(const velo_sample_history *sample)
{
    return sample->sight->front ? sample->sight->front->shape : NULL;
}

static void sum_up(answer *result)
{
    for (velo_diary *diary = result->diaries; diary; diary = diary->older)
        velo_diary_close(diary);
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
    inquiry q = {.result = result};
    const bool done =
        prepare(&q, scene, width, height, error) && check_pixel(width, height, x, y, error) &&
        velo_lens_from_camera(&q.frame.camera, width, height, &history->lens, error) &&
        draw_pixel(&q, history, error);
    history->settings = q.frame.settings;
    free(q.in_picture.items);
    free(q.in_shadow.items);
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
        velo_diary_free(((answer *)history)->diaries);
    free(history);
}
