#include "inspect/outside/subject.h"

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

velo_vec3 velo_subject_point(const velo_subject *subject, velo_vec2 place, float depth)
{
    const velo_lens *lens = &subject->lens;
    const velo_vec2 pixel = {(float)velo_lens_column(lens, place.x),
                             (float)velo_lens_row(lens, place.y)};
    return velo_lens_unproject(lens, pixel, depth);
}

velo_fate velo_subject_fate(const velo_subject *subject, velo_extent sides, velo_vec3 point)
{
    const velo_lens *lens = &subject->lens;
    const float depth = velo_lens_depth(lens, point);
    if (depth <= 0 || !velo_extent_holds(sides, velo_lens_on_screen(lens, point)))
        return VELO_FATE_OUTSIDE;
    if (depth < lens->near_depth)
        return VELO_FATE_TOO_NEAR;
    return depth > lens->far_depth ? VELO_FATE_TOO_FAR : VELO_FATE_KEPT;
}
