/* Interpolate: a fragment's vertex is a mix of its triangle's three. */
#include "image/color.h"
#include "pipeline/weights.h"

velo_vertex velo_interpolate(const velo_vertex corners[3], velo_vec3 weights)
{
    const velo_vertex *a = &corners[0], *b = &corners[1], *c = &corners[2];
    return (velo_vertex){
        .position = velo_weigh(a->position, b->position, c->position, weights),
        .normal = velo_weigh(a->normal, b->normal, c->normal, weights),
        .uv = velo_weigh_uv(a->uv, b->uv, c->uv, weights),
        .color = velo_color_add(velo_color_add(velo_color_scale(a->color, weights.x),
                                               velo_color_scale(b->color, weights.y)),
                                velo_color_scale(c->color, weights.z)),
    };
}
