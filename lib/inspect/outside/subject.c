#include "inspect/outside/subject.h"

#include "engine/fast/fast.h"
#include "lens/frustum.h"
#include "render/frame/worker.h"

static velo_extent overlap(velo_extent a, velo_extent b)
{
    return (velo_extent){velo_max(a.left, b.left), velo_min(a.right, b.right),
                         velo_max(a.bottom, b.bottom), velo_min(a.top, b.top)};
}

bool velo_subject_prepare(velo_subject *subject, velo_frame *frame, const velo_scene *scene,
                          velo_pixels picture, velo_error *error)
{
    if (!velo_frame_set_up(frame, scene, picture.width, picture.height, error))
        return false;
    frame->settings.hidden = VELO_HIDDEN_ZBUFFER;
    if (!velo_frame_lay_out(frame, scene, error))
        return false;

    const velo_viewport *viewport = &frame->viewport;
    const float pole = velo_lens_pole(&viewport->lens);
    *subject = (velo_subject){
        .lens = viewport->lens,
        .rule = viewport->rule,
        .view = frame->pass.view,
        .to_world = frame->pass.view_to_world,
        .up = velo_mat4_direction(frame->pass.view, velo_vec3_unit(frame->camera.up)),
        .picture = overlap(viewport->lens.picture, (velo_extent){-INFINITY, INFINITY, -pole, pole}),
    };
    subject->angle = overlap(subject->picture, viewport->lens.view);
    subject->shown = overlap(subject->picture, viewport->cut.view);
    return true;
}

velo_vec3 velo_point_at_place(const velo_lens *lens, velo_vec2 place, float depth)
{
    const velo_vec2 pixel = {(float)velo_lens_column(lens, place.x),
                             (float)velo_lens_row(lens, place.y)};
    return velo_lens_unproject(lens, pixel, depth);
}

velo_region velo_subject_region(const velo_subject *subject, velo_extent sides, velo_vec3 point)
{
    const velo_lens *lens = &subject->lens;
    const float depth = velo_lens_depth(lens, point);
    if (depth <= 0 || !velo_extent_holds(sides, velo_lens_on_screen(lens, point)))
        return VELO_REGION_OUTSIDE;
    if (depth < lens->near_depth)
        return VELO_REGION_TOO_NEAR;
    return depth > lens->far_depth ? VELO_REGION_TOO_FAR : VELO_REGION_INSIDE;
}

/* ---- The depth probe ---- */

enum { SIDE = VELO_PROBE_SIDE };

static int compare_depths(const void *a, const void *b)
{
    const float first = ((const velo_hit *)a)->depth, second = ((const velo_hit *)b)->depth;
    return (first > second) - (first < second);
}

static void list_hits(velo_depth_probe *probe, const velo_layer *layer, const velo_lens *lens,
                      velo_mat4 rotation)
{
    const velo_mat4 back = velo_mat4_transpose(rotation);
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
                       velo_lens lens, velo_mat4 rotation, velo_error *error)
{
    lens.width = lens.height = SIDE;
    lens.view = lens.picture;
    if (!velo_frame_look_through(frame, &lens, velo_mat4_mul(rotation, subject->view), error))
        return false;

    const velo_engine_operations *fast = frame->has_shaders ? NULL : velo_fast_engine(true);
    velo_worker worker = {.frame = frame, .engine = fast ? fast : velo_reference_engine()};
    if (!velo_worker_prepare(&worker, SIDE, SIDE, error))
        return false;
    velo_layer *layer = &worker.layers[0];
    layer->rect = (velo_rect){0, 0, SIDE, SIDE};
    layer->frustum = velo_frustum_of(&lens, layer->rect, 0);
    worker.engine->find(&frame->pass, layer);
    list_hits(probe, layer, &lens, rotation);
    velo_worker_free(&worker);
    return true;
}
