/* Cull: the cheap rules that keep or drop a triangle whole. */
#include "lens/lens.h"
#include "pipeline/in_view.h"

bool velo_within_view(const velo_lens *lens, velo_vec3 point)
{
    const velo_vec2 place = velo_lens_on_screen(lens, point);
    return velo_lens_depth(lens, point) >= lens->near_depth && place.x >= lens->view.left &&
           place.x <= lens->view.right && place.y >= lens->view.bottom && place.y <= lens->view.top;
}

bool velo_rule_keeps(velo_clip rule, const velo_lens *lens, const velo_vec3 corners[3])
{
    switch (rule) {
    case VELO_CLIP_CENTER:
        return velo_within_view(lens, velo_centroid(corners));
    case VELO_CLIP_VERTEX:
        return velo_within_view(lens, corners[0]) && velo_within_view(lens, corners[1]) &&
               velo_within_view(lens, corners[2]);
    default:
        return true;
    }
}
