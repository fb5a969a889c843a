#include "inspect/outside/sounding.h"

#include "fast/fast.h"
#include "render/volume.h"

enum { SIDE = VELO_SOUNDING_SIDE, SPARE = 32 };

static int compare_depths(const void *a, const void *b)
{
    const float first = ((const velo_hit *)a)->depth, second = ((const velo_hit *)b)->depth;
    return (first > second) - (first < second);
}

bool velo_take_sounding(velo_sounding *sounding, velo_frame *frame, const velo_subject *subject,
                        velo_lens lens, velo_mat4 turn, velo_error *error)
{
    lens.width = lens.height = SIDE;
    lens.view = lens.picture;
    if (!velo_frame_look_through(frame, &lens, velo_mat4_mul(turn, subject->view), error))
        return false;

    float room[VELO_SOUNDING_RAYS + SPARE];
    size_t drawn = 0;
    const velo_rect all = {0, 0, SIDE, SIDE};
    const velo_layer layer = {.stride = SIDE,
                              .rect = all,
                              .volume = velo_volume_of(&lens, all, 0),
                              .nearness = velo_cache_aligned(room),
                              .triangles_drawn = &drawn};
    const velo_engine_operations *fast = frame->has_shaders ? NULL : velo_fast_engine(true);
    (fast ? fast : velo_reference_engine())->find(&frame->pass, &layer);

    const velo_mat4 back = velo_mat4_transpose(turn);
    sounding->count = 0;
    sounding->reaches_sides = false;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const float nearness = layer.nearness[velo_layer_index(&layer, x, y)];
            const float depth = velo_depth_of_nearness(&lens, nearness);
            const velo_vec3 point = velo_lens_unproject(&lens, velo_v2(x + 0.5f, y + 0.5f), depth);
            sounding->reaches_sides |= isfinite(nearness) && (x == 0 || x == SIDE - 1);
            if (isfinite(nearness) && velo_vec3_is_finite(point))
                sounding->hits[sounding->count++] = (velo_hit){velo_mat4_point(back, point), depth};
        }
    }
    qsort(sounding->hits, (size_t)sounding->count, sizeof *sounding->hits, compare_depths);
    return true;
}
