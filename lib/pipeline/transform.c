/* Transform: vertices move from one space to another, and are mixed within a triangle. */
#include "image/color.h"
#include "pipeline/weights.h"

velo_vertex velo_transform_vertex(velo_vertex vertex, velo_mat4 matrix, velo_mat3 normal_matrix)
{
    vertex.position = velo_mat4_point(matrix, vertex.position);
    vertex.normal = velo_vec3_unit(velo_mat3_apply(normal_matrix, vertex.normal));
    return vertex;
}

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
