/* Overdraw is counted by blending, as on a graphics card. Every triangle is painted over white as a
 * veil that stops half the light, with no depth test. After n fragments exactly 2^-n is left. */
#include "inspect/buffers/buffers.h"
#include "render/frame/frustum.h"

static void paint_veil(const velo_pass *pass, const velo_layer *layer, const velo_run *run,
                       const velo_layer *reflected)
{
    (void)reflected;
    velo_material veil = velo_material_defaults();
    veil.shading = VELO_SHADING_UNLIT;
    veil.color = (velo_color){0, 0, 0, 0.5f};
    veil.cull_back = run->shape->material->cull_back;
    velo_shape shape = *run->shape;
    shape.material = &veil;
    shape.alpha = VELO_ALPHA_AUTO;

    velo_layer only_layer = *layer;
    only_layer.picture = (velo_pixels){0};
    const velo_run veiled = {&shape, run->triangles, run->count, .hides = false};
    velo_job_of(pass)->workers.engine->paint(pass, &only_layer, &veiled, NULL);
}

static void veil_shape(const velo_pass *pass, const velo_layer *layer, const velo_shape *shape)
{
    const velo_clusters *clusters = &shape->mesh->clusters;
    const velo_mat4 to_view = velo_mat4_mul(pass->view, shape->to_world);
    for (uint32_t i = 0; i < clusters->count; i++) {
        const velo_run run = {shape, &clusters->members[i * VELO_CLUSTER_SIZE],
                              .count = velo_cluster_size(i, shape->mesh->count)};
        if (velo_frustum_touches(&layer->frustum, clusters->spheres[i], &to_view, shape->stretch))
            paint_veil(pass, layer, &run, NULL);
    }
}

static void veil_opaque_shapes(const velo_pass *pass, const velo_layer *layer)
{
    /* To find among no shapes is how an engine clears its z-buffer. */
    velo_pass empty = *pass;
    empty.end_shape = empty.first_shape;
    velo_job_of(pass)->workers.engine->find(&empty, layer);
    for (int y = layer->rect.top; y < layer->rect.bottom; y++)
        for (int x = layer->rect.left; x < layer->rect.right; x++)
            velo_layer_set_color(layer, velo_layer_index(layer, x, y), VELO_WHITE);

    for (size_t i = pass->first_shape; i < pass->end_shape; i++)
        if (velo_pass_draws(pass, &pass->shapes->items[i]) &&
            velo_frustum_touches(&layer->frustum, pass->shapes->spheres[i], &pass->view, 1))
            veil_shape(pass, layer, &pass->shapes->items[i]);
}

static void count_veils(const velo_layer *layer, int side, velo_pixels pixels)
{
    (void)side;
    for (int y = layer->rect.top; y < layer->rect.bottom; y++) {
        for (int x = layer->rect.left; x < layer->rect.right; x++) {
            const float left = layer->red[velo_layer_index(layer, x, y)];
            const int count = -ilogbf(velo_max(left * 1.5f, 1e-6f));
            velo_rgb_put(velo_pixel_at(pixels, x, y),
                         count > 0 ? velo_step_color(count - 1) : VELO_RGB_NOTHING);
        }
    }
}

static void count_if_finished(const velo_pass *pass, const velo_layer *layer,
                              const velo_layer *reflected)
{
    (void)pass, (void)reflected;
    if (layer->picture.rgba)
        count_veils(layer, 1, layer->picture);
}

bool velo_show_overdraw(velo_buffer_job *job)
{
    job->legend = (velo_legend){.title = "Fragments at each pixel"};
    velo_legend_add_steps(&job->legend, 1, VELO_STEP_COLORS);
    return velo_job_run(job, (velo_engine_operations){veil_opaque_shapes, count_if_finished,
                                                      paint_veil, count_veils, .lanes = 1});
}
