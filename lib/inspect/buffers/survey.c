/* Getting the fragment that each pixel shows. The engine finds the triangles; the reference
 * rasterizer then draws just those again, and only round the pixels that they won. */
#include "inspect/buffers/buffers.h"
#include "math/rect.h"

enum { OPEN_PATCHES = 512 };

/* A rectangle round pixels where one triangle was found. */
typedef struct {
    uint32_t triangle; /* its number in the frame */
    velo_rect rect;
} patch;

static void measure_if_found(const velo_drawing *drawing, const velo_fragment *fragment, bool front)
{
    const velo_buffer_job *job = velo_job_of(drawing->pass);
    if (drawing->layer->triangle[velo_drawing_index(drawing, fragment)] ==
        velo_drawing_id(drawing, front))
        job->measure(job, drawing, fragment, front);
}

static void draw_patch(const velo_pass *pass, const velo_layer *layer, const patch *p)
{
    if (velo_rect_is_empty(p->rect))
        return;
    const velo_shape *shape =
        &pass->shapes->items[velo_shape_of_triangle(pass->shapes, p->triangle)];
    velo_layer part = *layer;
    part.rect = p->rect;
    velo_drawing drawing = {.pass = pass, .layer = &part, .step = measure_if_found};
    velo_drawing_start_shape(&drawing, shape);
    velo_draw_triangle(&drawing, p->triangle - shape->first_triangle);
}

static void find(const velo_pass *pass, const velo_layer *layer)
{
    const velo_buffer_job *job = velo_job_of(pass);
    job->workers.engine->find(pass, layer);
}

/* A patch grows until another triangle needs its place in the table. */
static void measure_found(const velo_pass *pass, const velo_layer *layer,
                          const velo_layer *reflected)
{
    (void)reflected;
    velo_rgb_fill(velo_job_of(pass)->pixels, layer->rect, VELO_RGB_NOTHING);
    patch patches[OPEN_PATCHES] = {0};
    for (int y = layer->rect.top; y < layer->rect.bottom; y++) {
        for (int x = layer->rect.left; x < layer->rect.right; x++) {
            const int32_t id = layer->triangle[velo_layer_index(layer, x, y)];
            if (id < 0)
                continue;
            const uint32_t triangle = (uint32_t)id / VELO_IDS_PER_TRIANGLE;
            patch *p = &patches[triangle % OPEN_PATCHES];
            if (p->triangle != triangle || velo_rect_is_empty(p->rect)) {
                draw_patch(pass, layer, p);
                *p = (patch){triangle, {x, y, x, y}};
            }
            p->rect = velo_rect_with_pixel(p->rect, x, y);
        }
    }
    for (int i = 0; i < OPEN_PATCHES; i++)
        draw_patch(pass, layer, &patches[i]);
}

static void measure_if_shown(const velo_drawing *drawing, const velo_fragment *fragment, bool front)
{
    const velo_buffer_job *job = velo_job_of(drawing->pass);
    if (velo_drawing_test(drawing, fragment, front) != VELO_FRAGMENT_NEAREST)
        return;
    if (drawing->hides)
        drawing->layer->nearness[velo_drawing_index(drawing, fragment)] =
            velo_drawing_rank(drawing, fragment);
    job->measure(job, drawing, fragment, front);
}

static void measure_painted(const velo_pass *pass, const velo_layer *layer, const velo_run *run,
                            const velo_layer *reflected)
{
    (void)reflected;
    velo_drawing drawing = {
        .pass = pass, .layer = layer, .step = measure_if_shown, .hides = run->hides};
    velo_draw_run(&drawing, run);
}

void velo_resolve_nothing(const velo_layer *layer, int side, velo_pixels pixels)
{
    (void)layer, (void)side, (void)pixels;
}

velo_engine_operations velo_survey_operations(void)
{
    return (velo_engine_operations){find, measure_found, measure_painted, velo_resolve_nothing,
                                    .lanes = 1};
}
