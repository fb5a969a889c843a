/* Transform: vertices move from one space to another. */
#include <velo/stages.h>

velo_vertex velo_transform_vertex(velo_vertex vertex, velo_mat4 matrix, velo_mat3 normal_matrix)
{
    vertex.position = velo_mat4_point(matrix, vertex.position);
    vertex.normal = velo_vec3_unit(velo_mat3_apply(normal_matrix, vertex.normal));
    return vertex;
}
