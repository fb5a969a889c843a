/* Finding the fragment that is visible at each pixel. The engine fills the visibility buffer. The
 * pipeline then draws only those triangles again, without colours, around the pixels they won. */
#include "image/rect.h"
#include "inspect/buffers/buffers.h"

enum { OPEN_PATCHES = 512 };

/* A rectangle around pixels where one triangle was found. */
typedef struct {
    uint32_t triangle; /* its number in the frame */
    velo_rect rect;
} patch;

static void draw_patch(const velo_pass *pass, velo_layer layer, const patch *p)
{
    if (velo_rect_is_empty(p->rect))
        return;
    const velo_shape *shape =
        &pass->shapes->items[velo_shape_of_triangle(pass->shapes, p->triangle)];
    const uint32_t number = p->triangle - shape->first_triangle;
    layer.rect = p->rect;
    velo_draw_run(pass, &layer, &(velo_run){shape, &number, .count = 1},
                  (velo_draw_mode){.after_prepass = true});
}

/* The patches are a direct-mapped cache: each grows until another triangle evicts it. */
static void draw_found(const velo_pass *pass, const velo_layer *layer)
{
    patch patches[OPEN_PATCHES] = {0};
    for (int y = layer->rect.top; y < layer->rect.bottom; y++) {
        for (int x = layer->rect.left; x < layer->rect.right; x++) {
            const int32_t id = layer->triangle[velo_layer_index(layer, x, y)];
            if (id < 0)
                continue;
            const uint32_t triangle = (uint32_t)id / VELO_IDS_PER_TRIANGLE;
            patch *p = &patches[triangle % OPEN_PATCHES];
            if (p->triangle != triangle || velo_rect_is_empty(p->rect)) {
                draw_patch(pass, *layer, p);
                *p = (patch){triangle, {x, y, x, y}};
            }
            p->rect = velo_rect_with_pixel(p->rect, x, y);
        }
    }
    for (int i = 0; i < OPEN_PATCHES; i++)
        draw_patch(pass, *layer, &patches[i]);
}

static void on_fragment(const velo_event *event, void *context)
{
    const velo_buffer_job *job = context;
    if (event->result->outcome == VELO_FRAGMENT_NEAREST)
        job->survey.measure(job, event);
}

static void survey_tile(velo_operation operation, const velo_pass *pass, velo_layer *layer,
                        const velo_run *run, void *context)
{
    const velo_buffer_job *job = context;
    velo_pass observed = *pass;
    observed.observer = &(velo_observer){.hear = on_fragment, .context = context};
    if (operation == VELO_PAINT && (!job->survey.opaque_only || velo_is_opaque(run->shape)))
        velo_draw_run(&observed, layer, run, (velo_draw_mode){0});
    if (operation != VELO_SHADE)
        return;
    velo_rgb_fill(job->pixels, layer->rect, VELO_RGB_NOTHING);
    if (!job->survey.read_found)
        draw_found(&observed, layer);
    for (int y = layer->rect.top; job->survey.read_found && y < layer->rect.bottom; y++)
        for (int x = layer->rect.left; x < layer->rect.right; x++)
            job->survey.read_found(job, layer, x, y);
}

bool velo_job_survey(velo_buffer_job *job, velo_survey survey)
{
    job->survey = survey;
    return velo_job_run(job, (velo_observer){.before = survey_tile, .finds_only = true});
}
