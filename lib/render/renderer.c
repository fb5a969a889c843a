/* A frame, from start to end: prepare it, draw the shadow maps, draw the picture. */
#include "base/error.h"
#include "image/image.h"
#include "pipeline/rect.h"
#include "render/worker.h"
#include "scene/scene.h"

#include <velo/render.h>

/* The reference engine goes through every triangle for each tile, so it is given few of them: bands
 * of rows, with this many samples in all their layers. */
enum { BAND_SAMPLES = 6 << 20 };

struct velo_renderer {
    velo_renderer_options options;
    velo_frame frame;
    velo_worker worker;
};

velo_renderer_options velo_renderer_options_defaults(void)
{
    return (velo_renderer_options){.engine = VELO_ENGINE_AUTO};
}

velo_renderer *velo_renderer_create(const velo_renderer_options *options, velo_error *error)
{
    const velo_renderer_options chosen = options ? *options : velo_renderer_options_defaults();
    if (!velo_check_range("engine", chosen.engine, 0, VELO_ENGINE_FAST, error) ||
        !velo_check_range("threads", chosen.threads, 0, VELO_MAX_THREADS, error))
        return NULL;
    if (chosen.engine == VELO_ENGINE_FAST) {
        velo_error_set(error, VELO_ERROR_UNSUPPORTED, "this build has no fast engine");
        return NULL;
    }
    velo_renderer *renderer = velo_allocate(1, sizeof *renderer, error);
    if (renderer)
        renderer->options = chosen;
    return renderer;
}

void velo_renderer_free(velo_renderer *renderer)
{
    if (!renderer)
        return;
    velo_worker_free(&renderer->worker);
    velo_frame_free(&renderer->frame);
    free(renderer);
}

static bool draw(velo_renderer *renderer, velo_pixels pixels, velo_error *error)
{
    velo_frame *frame = &renderer->frame;
    frame->pass.trace = renderer->options.trace;
    frame->pass.trace_context = renderer->options.trace_context;
    const int width = frame->viewport.lens.width, height = frame->viewport.lens.height;
    const int rows =
        velo_min_int(BAND_SAMPLES / velo_frame_layer_count(frame) / width / 4 * 4 + 4, height);

    velo_worker *worker = &renderer->worker;
    worker->frame = frame;
    worker->engine = velo_reference_engine();
    if (!velo_worker_prepare(worker, (width + 7) / 8 * 8, rows, error))
        return false;
    for (size_t i = 0; i < frame->lamps.count; i++) {
        const velo_lamp *lamp = &frame->lamps.items[i];
        const int size = lamp->shadow.lens.width;
        for (int face = 0; face < lamp->shadow.face_count; face++)
            velo_draw_shadow_tile(worker, lamp, face, (velo_rect){0, 0, size, size});
    }
    for (int top = 0; top < height; top += rows)
        velo_draw_tile(worker, (velo_rect){0, top, width, velo_min_int(top + rows, height)},
                       pixels);
    return worker->error.code == VELO_OK ||
           velo_fail(error, worker->error.code, "%s", worker->error.message);
}

bool velo_render(velo_renderer *renderer, const velo_scene *scene, velo_pixels pixels,
                 velo_error *error)
{
    if (!velo_require(renderer, error) || !velo_require(scene, error) ||
        !velo_check_pixels(pixels, error))
        return false;
    velo_frame *frame = &renderer->frame;
    const bool done = velo_frame_prepare(frame, scene, pixels.width, pixels.height, error) &&
                      draw(renderer, pixels, error);
    if (done)
        velo_frame_diagnose(frame, pixels, error);
    velo_frame_finish(frame);
    return done;
}

bool velo_render_png(const velo_scene *scene, const char *path, velo_error *error)
{
    if (!velo_require(scene, error) || !velo_check_settings(&scene->settings, error))
        return false;
    velo_image *image = velo_image_create(scene->settings.width, scene->settings.height, error);
    velo_renderer *renderer = velo_renderer_create(NULL, error);
    const bool done = velo_render(renderer, scene, velo_image_pixels(image), error) &&
                      velo_pixels_save_png(velo_image_pixels(image), path, error);
    velo_renderer_free(renderer);
    velo_image_free(image);
    return done;
}
