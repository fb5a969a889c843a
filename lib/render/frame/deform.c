/* Vertex shaders run once for a frame, before any pass. So the camera, the mirrors and the shadow
 * maps all see the same mesh, and bounds and sorting hold for it. */
#include "base/error.h"
#include "render/frame/frame.h"
#include "scene/scene.h"

typedef struct {
    velo_vec3 *positions, *normals;
    velo_vec2 *uvs;
    velo_color *colors;
    uint32_t *indices;
} arrays;

static void run_shader(const velo_shape *shape, const arrays *out)
{
    const velo_mesh_data *data = &shape->mesh->data;
    for (size_t i = 0; i < data->vertex_count; i++) {
        velo_vertex vertex =
            velo_transform_vertex(velo_mesh_vertex(data, i), shape->to_world, shape->normal_matrix);
        vertex = shape->source->vertex_shader(vertex, shape->source->shader_context);
        out->positions[i] = vertex.position;
        out->normals[i] = vertex.normal;
        out->uvs[i] = vertex.uv;
        out->colors[i] = vertex.color;
    }
    /* The new mesh has no transform to remember a reflection by, so its faces are reversed. */
    const bool turn = shape->inside_out && data->primitive == VELO_PRIMITIVE_TRIANGLES;
    for (size_t i = 0; i < data->index_count; i++)
        out->indices[i] = data->indices[turn ? i - i % 3 + (3 - i % 3) % 3 : i];
}

static velo_mesh *deformed_mesh(const velo_shape *shape, velo_error *error)
{
    velo_mesh_data data = shape->mesh->data;
    const arrays out = {velo_allocate(data.vertex_count, sizeof(velo_vec3), error),
                        velo_allocate(data.vertex_count, sizeof(velo_vec3), error),
                        velo_allocate(data.vertex_count, sizeof(velo_vec2), error),
                        velo_allocate(data.vertex_count, sizeof(velo_color), error),
                        velo_allocate(data.index_count, sizeof(uint32_t), error)};
    velo_mesh *mesh = NULL;
    if (out.positions && out.normals && out.uvs && out.colors && out.indices) {
        run_shader(shape, &out);
        data.positions = out.positions;
        data.normals = out.normals;
        data.uvs = out.uvs;
        data.colors = out.colors;
        data.indices = out.indices;
        mesh = velo_mesh_create(&data, error);
    }
    free(out.positions);
    free(out.normals);
    free(out.uvs);
    free(out.colors);
    free(out.indices);
    return mesh;
}

bool velo_frame_deform(velo_frame *frame, velo_shape *shape, velo_error *error)
{
    velo_mesh *mesh = deformed_mesh(shape, error);
    if (mesh && velo_check_mirror(mesh, shape->source, error) &&
        velo_array_push(&frame->deformed, mesh, error)) {
        shape->mesh = mesh;
        return true;
    }
    velo_mesh_release(mesh);
    velo_error_prefix(error, "after a vertex shader: ");
    return false;
}
