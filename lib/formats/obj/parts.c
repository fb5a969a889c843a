/* From faces to meshes, one for each material. OBJ indexes positions, uvs and normals separately,
 * while a mesh has one index for all three, so each combination in use becomes a vertex. */
#include "formats/obj/obj.h"
#include "formats/polygon/polygon.h"

#include <string.h>

/* How many vertices of one position are searched for a match. The tip of a cone may have
 * thousands, and a repeated vertex costs less than searching them all. */
enum { MAX_SEARCH = 16 };

typedef struct {
    velo_obj_corner corner;
    uint32_t earlier; /* the last vertex before it with the same position */
} vertex;

typedef struct {
    const velo_obj *obj;
    velo_error *error;
    uint32_t *latest; /* for each position, the last vertex made from it */
    VELO_ARRAY(vertex) vertices;
    VELO_ARRAY(uint32_t) indices;
    bool has_uvs, has_normals;
    velo_polygon_cutter cutter;
} part_builder;

static bool find_vertex(part_builder *part, velo_obj_corner corner, uint32_t *index)
{
    *index = part->latest[corner.position];
    for (int i = 0; i < MAX_SEARCH && *index != VELO_OBJ_NONE; i++) {
        const vertex *known = &part->vertices.items[*index];
        if (known->corner.uv == corner.uv && known->corner.normal == corner.normal)
            return true;
        *index = known->earlier;
    }
    const vertex made = {corner, part->latest[corner.position]};
    *index = part->latest[corner.position] = (uint32_t)part->vertices.count;
    part->has_uvs |= corner.uv != VELO_OBJ_NONE;
    part->has_normals |= corner.normal != VELO_OBJ_NONE;
    return velo_array_push(&part->vertices, made, part->error);
}

/* Fills `triangles` with the numbers of the face's own corners. */
static bool cut_face(part_builder *part, velo_obj_face face, uint32_t *triangles)
{
    if (face.count == 3) {
        memcpy(triangles, (uint32_t[]){0, 1, 2}, 3 * sizeof *triangles);
        return true;
    }
    const velo_obj *obj = part->obj;
    if (!velo_polygon_begin(&part->cutter, face.count, velo_obj_measure(obj, face).normal,
                            part->error))
        return false;
    for (uint32_t i = 0; i < face.count; i++)
        velo_polygon_add(&part->cutter,
                         obj->positions.items[obj->corners.items[face.first + i].position]);
    return velo_polygon_cut(&part->cutter, triangles, part->error);
}

static bool add_face(part_builder *part, velo_obj_face face)
{
    const size_t count = 3 * ((size_t)face.count - 2);
    if (!velo_array_reserve(&part->indices, part->indices.count + count, part->error))
        return false;
    uint32_t *indices = part->indices.items + part->indices.count;
    part->indices.count += count;
    if (!cut_face(part, face, indices))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!find_vertex(part, part->obj->corners.items[face.first + indices[i]], &indices[i]))
            return false;
    return true;
}

typedef struct {
    velo_vec3 *positions, *normals;
    velo_vec2 *uvs;
    velo_color *colors;
} attributes;

static void fill_attributes(const part_builder *part, velo_vec2 uv_offset, attributes out)
{
    const velo_obj *obj = part->obj;
    for (size_t i = 0; i < part->vertices.count; i++) {
        const velo_obj_corner corner = part->vertices.items[i].corner;
        out.positions[i] = obj->positions.items[corner.position];
        if (out.colors)
            out.colors[i] = obj->colors.items[corner.position];
        if (out.normals && corner.normal != VELO_OBJ_NONE)
            out.normals[i] = obj->normals.items[corner.normal];
        if (out.uvs && corner.uv != VELO_OBJ_NONE) {
            const velo_vec2 uv = obj->uvs.items[corner.uv];
            out.uvs[i] = velo_v2(uv.x + uv_offset.x, uv.y + uv_offset.y);
        }
    }
}

static velo_mesh *make_mesh(const part_builder *part, velo_vec2 uv_offset)
{
    const size_t count = part->vertices.count;
    velo_error *error = part->error;
    const attributes out = {
        .positions = velo_allocate(count, sizeof(velo_vec3), error),
        .normals = part->has_normals ? velo_allocate(count, sizeof(velo_vec3), error) : NULL,
        .uvs = part->has_uvs ? velo_allocate(count, sizeof(velo_vec2), error) : NULL,
        .colors = part->obj->colors.count ? velo_allocate(count, sizeof(velo_color), error) : NULL};
    velo_mesh *mesh = NULL;
    if (out.positions && error->code == VELO_OK) {
        fill_attributes(part, uv_offset, out);
        const velo_mesh_data data = {.vertex_count = count,
                                     .positions = out.positions,
                                     .normals = out.normals,
                                     .uvs = out.uvs,
                                     .colors = out.colors,
                                     .index_count = part->indices.count,
                                     .indices = part->indices.items};
        mesh = velo_mesh_create(&data, error);
    }
    free(out.positions);
    free(out.normals);
    free(out.uvs);
    free(out.colors);
    return mesh;
}

/* Makes a shape of the faces so far, and starts afresh. */
static bool finish_part(part_builder *part, velo_obj_look look, const char *name, velo_node *model)
{
    /* Without uvs, a texture would paint the whole part with its corner, which may be clear. */
    if (!part->has_uvs)
        look.material.texture = NULL;
    velo_mesh *mesh = make_mesh(part, look.uv_offset);
    velo_node *shape = mesh ? velo_node_add_shape(model, mesh, &look.material, part->error) : NULL;
    velo_mesh_release(mesh);

    for (size_t i = 0; i < part->vertices.count; i++)
        part->latest[part->vertices.items[i].corner.position] = VELO_OBJ_NONE;
    part->vertices.count = part->indices.count = 0;
    part->has_uvs = part->has_normals = false;
    return shape && velo_node_set_name(shape, name, part->error);
}

static bool start_builder(part_builder *part)
{
    part->latest = velo_allocate(part->obj->positions.count, sizeof *part->latest, part->error);
    for (size_t i = 0; part->latest && i < part->obj->positions.count; i++)
        part->latest[i] = VELO_OBJ_NONE;
    return part->latest != NULL;
}

static void free_builder(part_builder *part)
{
    free(part->latest);
    free(part->vertices.items);
    free(part->indices.items);
    velo_polygon_cutter_free(&part->cutter);
}

/* `first` has room for each material, and `next` for each face. They chain the faces of each
 * material, so that the file is gone through once however many materials it has. */
static bool add_parts(part_builder *part, const velo_obj_look *looks, velo_node *model,
                      uint32_t *first, uint32_t *next)
{
    const velo_obj *obj = part->obj;
    for (size_t m = 0; m < obj->materials.list.count; m++)
        first[m] = VELO_OBJ_NONE;
    for (uint32_t f = (uint32_t)obj->faces.count; f-- > 0;) {
        next[f] = first[obj->faces.items[f].material];
        first[obj->faces.items[f].material] = f;
    }

    for (size_t m = 0; m < obj->materials.list.count; m++) {
        for (uint32_t f = first[m]; f != VELO_OBJ_NONE; f = next[f])
            if (!add_face(part, obj->faces.items[f]))
                return false;
        if (!finish_part(part, looks[m], obj->materials.list.items[m], model))
            return false;
    }
    return true;
}

bool velo_obj_add_parts(const velo_obj *obj, const velo_obj_look *looks, velo_node *model,
                        velo_error *error)
{
    part_builder part = {.obj = obj, .error = error};
    uint32_t *first = velo_allocate(obj->materials.list.count, sizeof *first, error);
    uint32_t *next = velo_allocate(obj->faces.count, sizeof *next, error);
    const bool done =
        first && next && start_builder(&part) && add_parts(&part, looks, model, first, next);
    free(first);
    free(next);
    free_builder(&part);
    return done;
}

static uint32_t *list_origins(const part_builder *part)
{
    uint32_t *origins = velo_allocate(part->vertices.count, sizeof *origins, part->error);
    for (size_t i = 0; origins && i < part->vertices.count; i++)
        origins[i] = part->vertices.items[i].corner.position;
    return origins;
}

velo_mesh *velo_obj_make_mesh(const velo_obj *obj, uint32_t **origins, velo_error *error)
{
    part_builder part = {.obj = obj, .error = error};
    bool done = start_builder(&part);
    for (size_t f = 0; done && f < obj->faces.count; f++)
        done = add_face(&part, obj->faces.items[f]);
    if (done && origins) {
        *origins = list_origins(&part);
        done = *origins != NULL;
    }
    velo_mesh *mesh = done ? make_mesh(&part, velo_v2(0, 0)) : NULL;
    free_builder(&part);
    return mesh;
}
