/* Handing geometry and textures to OpenGL, once. */
#include "gl_parts.h"
#include "image/color.h"
#include "image/texture.h"
#include "scene/mesh/mesh.h"

typedef struct {
    velo_vertex *vertices;
    uint32_t *indices;
    size_t vertex_count, index_count;
} geometry;

bool gl_batch_takes(const gl_batch *batch, const velo_node *node)
{
    const velo_material *a = &batch->material, *b = velo_node_material(node);
    return b && a->shading == b->shading && a->texture == b->texture &&
           a->specular == b->specular && a->shininess == b->shininess;
}

/* The built-in shapes that lack normals share no vertex between faces that point different ways. */
static void use_face_normals(velo_vertex *vertices, const velo_mesh *mesh, velo_mat3 to_world)
{
    for (size_t i = 0; i < mesh->data.index_count; i++)
        vertices[mesh->data.indices[i]].normal =
            velo_vec3_unit(velo_mat3_apply(to_world, velo_mesh_face_normal(mesh, i / 3)));
}

static void append_shape(geometry *joined, const gl_view *view, const velo_node *shape)
{
    const velo_mesh_data data = velo_mesh_arrays(velo_node_mesh(shape));
    const velo_material *material = velo_node_material(shape);
    const velo_mat4 to_world = velo_node_world_transform(shape);
    const velo_mat3 normal_to_world = velo_mat4_normal_matrix(to_world);
    const velo_color color = gl_color(view, material->color);
    for (size_t i = 0; i < data.index_count; i++)
        joined->indices[joined->index_count++] = joined->vertex_count + data.indices[i];
    for (size_t i = 0; i < data.vertex_count; i++) {
        const velo_vertex vertex = velo_mesh_vertex(&data, i);
        joined->vertices[joined->vertex_count++] = (velo_vertex){
            .position = velo_mat4_point(to_world, vertex.position),
            .normal = velo_vec3_unit(velo_mat3_apply(normal_to_world, vertex.normal)),
            .uv = {vertex.uv.x * material->uv_scale.x, vertex.uv.y * material->uv_scale.y},
            .color = color};
    }
    if (!data.normals)
        use_face_normals(joined->vertices + joined->vertex_count - data.vertex_count,
                         velo_node_mesh(shape), normal_to_world);
}

static geometry join_shapes(const gl_batch *batch, const gl_view *view, const velo_node *root)
{
    size_t vertices = 0, indices = 0;
    const velo_node *first = velo_node_first_child(root);
    for (const velo_node *node = first; node; node = velo_node_next_sibling(node)) {
        if (gl_batch_takes(batch, node)) {
            vertices += velo_node_mesh(node)->data.vertex_count;
            indices += velo_node_mesh(node)->data.index_count;
        }
    }
    velo_error error = {0};
    geometry joined = {.vertices = velo_allocate(vertices, sizeof(velo_vertex), &error),
                       .indices = velo_allocate(indices, sizeof(uint32_t), &error)};
    insist(&error);
    for (const velo_node *node = first; node; node = velo_node_next_sibling(node))
        if (gl_batch_takes(batch, node))
            append_shape(&joined, view, node);
    return joined;
}

static GLuint upload(GLenum target, const void *data, size_t size)
{
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)size, data, GL_STATIC_DRAW);
    return buffer;
}

static void describe_attribute(GLuint slot, int floats, size_t offset)
{
    glEnableVertexAttribArray(slot);
    glVertexAttribFormat(slot, floats, GL_FLOAT, GL_FALSE, offset);
    glVertexAttribBinding(slot, 0);
}

static GLuint upload_geometry(const geometry *joined)
{
    GLuint arrays = 0;
    glGenVertexArrays(1, &arrays);
    glBindVertexArray(arrays);
    upload(GL_ELEMENT_ARRAY_BUFFER, joined->indices, joined->index_count * sizeof(uint32_t));
    const GLuint vertices =
        upload(GL_ARRAY_BUFFER, joined->vertices, joined->vertex_count * sizeof(velo_vertex));
    glBindVertexBuffer(0, vertices, 0, sizeof(velo_vertex));
    describe_attribute(POSITION_SLOT, 3, offsetof(velo_vertex, position));
    describe_attribute(NORMAL_SLOT, 3, offsetof(velo_vertex, normal));
    describe_attribute(UV_SLOT, 2, offsetof(velo_vertex, uv));
    describe_attribute(COLOR_SLOT, 3, offsetof(velo_vertex, color));
    return arrays;
}

/* As sRGB bytes, so that it is filtered in linear light as velo's is. */
static GLuint upload_texture(const velo_texture *texture)
{
    const int width = texture->levels[0].width, height = texture->levels[0].height;
    velo_error error = {0};
    uint8_t *bytes = velo_allocate((size_t)width * height, 4, &error);
    insist(&error);
    for (int i = 0; i < width * height; i++)
        velo_color_to_pixel(velo_texel_color(*velo_texel_at(texture, 0, i % width, i / width)),
                            &bytes[4 * i]);
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 bytes);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    free(bytes);
    return name;
}

gl_batch gl_batch_create(const gl_view *view, const velo_node *root, const velo_material *material)
{
    gl_batch batch = {.material = *material,
                      .program = gl_material_program(view, material),
                      .texture = material->texture ? upload_texture(material->texture) : 0};
    const geometry joined = join_shapes(&batch, view, root);
    batch.arrays = upload_geometry(&joined);
    batch.index_count = (GLsizei)joined.index_count;
    free(joined.vertices);
    free(joined.indices);
    return batch;
}
