/* What can be learnt about a mesh once, when it is made. */
#include "math/precise.h"
#include "scene/mesh/mesh.h"

/* How far a flat mesh's vertices may stray from its plane, as a fraction of its size. It allows for
 * coordinates that were typed with three or four digits. */
static const float flatness = 1e-3f;

static velo_dvec3 normal_of(const velo_mesh_data *data, size_t triangle)
{
    return velo_area_normal(velo_mesh_position(data, 3 * triangle),
                            velo_mesh_position(data, 3 * triangle + 1),
                            velo_mesh_position(data, 3 * triangle + 2));
}

velo_vec3 velo_mesh_face_normal(const velo_mesh *mesh, uint32_t triangle)
{
    return velo_narrow(velo_dvec3_unit(normal_of(&mesh->data, triangle)));
}

static uint32_t largest_triangle(const velo_mesh *mesh)
{
    uint32_t largest = 0;
    double record = 0;
    for (uint32_t i = 0; i < mesh->count; i++) {
        const velo_dvec3 normal = normal_of(&mesh->data, i);
        if (velo_dvec3_dot(normal, normal) > record) {
            record = velo_dvec3_dot(normal, normal);
            largest = i;
        }
    }
    return largest;
}

static bool is_flat(const velo_mesh *mesh)
{
    const velo_vec3 normal = velo_mesh_face_normal(mesh, mesh->largest_triangle);
    const velo_vec3 point = velo_mesh_position(&mesh->data, 3 * (size_t)mesh->largest_triangle);
    for (size_t i = 0; i < mesh->data.index_count; i++) {
        const velo_vec3 offset = velo_vec3_sub(velo_mesh_position(&mesh->data, i), point);
        if (fabsf(velo_vec3_dot(normal, offset)) > flatness * mesh->sphere.radius)
            return false;
    }
    return true;
}

static bool is_faceted(const velo_mesh *mesh)
{
    const velo_mesh_data *data = &mesh->data;
    for (uint32_t i = 0; data->normals && i < mesh->count; i++) {
        const velo_vec3 face = velo_mesh_face_normal(mesh, i);
        for (size_t k = 3 * (size_t)i; k < 3 * (size_t)i + 3; k++)
            if (velo_vec3_length(velo_vec3_sub(data->normals[data->indices[k]], face)) > 1e-6f)
                return false;
    }
    return true;
}

void velo_mesh_survey(velo_mesh *mesh)
{
    const velo_mesh_data *data = &mesh->data;
    const uint32_t *used = mesh->clusters.vertices;
    mesh->box = velo_box_around(data->positions, used, mesh->clusters.vertex_count);
    mesh->sphere = velo_sphere_around(data->positions, used, mesh->clusters.vertex_count);

    for (size_t i = 0; data->colors && i < data->vertex_count; i++)
        mesh->translucent |= data->colors[i].a < 1;

    if (data->primitive == VELO_PRIMITIVE_TRIANGLES) {
        mesh->largest_triangle = largest_triangle(mesh);
        mesh->flat = is_flat(mesh);
        mesh->faceted = is_faceted(mesh);
    }
}
