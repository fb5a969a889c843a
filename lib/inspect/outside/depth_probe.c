#include "inspect/outside/depth_probe.h"

#include "engine/fast/fast.h"
#include "lens/frustum.h"
#include "render/frame/worker.h"

enum { SIDE = VELO_DEPTH_PROBE_SIDE };

static int compare_depths(const void *a, const void *b)
{
    const float first = ((const velo_hit *)a)->depth, second = ((const velo_hit *)b)->depth;
    return (first > second) - (first < second);
}

static void list_hits(velo_depth_probe *probe, const velo_layer *layer, const velo_lens *lens,
                      velo_mat4 turn)
{
    const velo_mat4 back = velo_mat4_transpose(turn);
    probe->count = 0;
    probe->reaches_sides = false;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const float nearness = layer->nearness[velo_layer_index(layer, x, y)];
            const float depth = velo_depth_of_nearness(lens, nearness);
            const velo_vec3 point = velo_lens_unproject(lens, velo_v2(x + 0.5f, y + 0.5f), depth);
            probe->reaches_sides |= isfinite(nearness) && (x == 0 || x == SIDE - 1);
            if (isfinite(nearness) && velo_vec3_is_finite(point))
                probe->hits[probe->count++] = (velo_hit){velo_mat4_point(back, point), depth};
        }
    }
    qsort(probe->hits, (size_t)probe->count, sizeof *probe->hits, compare_depths);
}

bool velo_probe_depths(velo_depth_probe *probe, velo_frame *frame, const velo_subject *subject,
                       velo_lens lens, velo_mat4 turn, velo_error *error)
{
    lens.width = lens.height = SIDE;
    lens.view = lens.picture;
    if (!velo_frame_look_through(frame, &lens, velo_mat4_mul(turn, subject->view), error))
        return false;

    const velo_engine_operations *fast = frame->has_shaders ? NULL : velo_fast_engine(true);
    velo_worker worker = {.frame = frame, .engine = fast ? fast : velo_reference_engine()};
    if (!velo_worker_prepare(&worker, SIDE, SIDE, error))
        return false;
    velo_layer *layer = &worker.layers[0];
    layer->rect = (velo_rect){0, 0, SIDE, SIDE};
    layer->frustum = velo_frustum_of(&lens, layer->rect, 0);
    worker.engine->find(&frame->pass, layer);
    list_hits(probe, layer, &lens, turn);
    velo_worker_free(&worker);
    return true;
}
