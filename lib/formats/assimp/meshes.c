/* Meshes. Each is copied into the lists of an OBJ file, whose reader already knows how to make
 * normals, cut polygons and share vertices. */
#include "formats/assimp/converter.h"

#include <velo/limits.h>

typedef struct {
    bool made;
    velo_mesh *triangles, *lines; /* either may be NULL */
    uint32_t *origins; /* if it has bones: for each vertex of `triangles`, Assimp's vertex */
    velo_material material;
} velo_import_part;

/* ---- Faces ---- */

static size_t velo_import_count_triangles(const struct aiMesh *mesh)
{
    size_t count = 0;
    for (unsigned i = 0; mesh->mFaces && i < mesh->mNumFaces; i++)
        count += mesh->mFaces[i].mNumIndices > 2 ? mesh->mFaces[i].mNumIndices - 2 : 0;
    return count;
}

static bool has_normals(const velo_converter *c, struct aiFace face)
{
    bool all = c->obj.normals.count > 0;
    for (unsigned i = 0; all && i < face.mNumIndices; i++) {
        const velo_vec3 normal = c->obj.normals.items[face.mIndices[i]];
        all = normal.x != 0 || normal.y != 0 || normal.z != 0;
    }
    return all;
}

static bool add_polygon(velo_converter *c, struct aiFace face)
{
    velo_obj *obj = &c->obj;
    /* glTF lays down that a mesh without normals is faceted. */
    const velo_obj_face added = {.first = (uint32_t)obj->corners.count,
                                 .count = face.mNumIndices,
                                 .smoothing =
                                     c->dialect.is_gltf ? VELO_OBJ_FLAT : VELO_OBJ_BY_ANGLE};
    const bool normals = has_normals(c, face);
    for (unsigned i = 0; i < face.mNumIndices; i++) {
        const uint32_t vertex = c->twins[face.mIndices[i]];
        const velo_obj_corner corner = {vertex, obj->uvs.count ? vertex : VELO_OBJ_NONE,
                                        normals ? vertex : VELO_OBJ_NONE};
        if (!velo_array_push(&obj->corners, corner, c->error))
            return false;
    }
    return velo_array_push(&obj->faces, added, c->error);
}

static bool add_face(velo_converter *c, struct aiFace face)
{
    for (unsigned i = 0; i < face.mNumIndices; i++)
        if (face.mIndices[i] >= c->obj.positions.count)
            return velo_fail(c->error, VELO_ERROR_INVALID,
                             "a face has an index of %u, but its mesh has only %zu vertices; "
                             "export it again",
                             face.mIndices[i], c->obj.positions.count);
    c->points += face.mNumIndices == 1;
    if (face.mNumIndices == 2)
        return velo_array_push(&c->line_ends, face.mIndices[0], c->error) &&
               velo_array_push(&c->line_ends, face.mIndices[1], c->error);
    return face.mNumIndices < 3 || add_polygon(c, face);
}

static bool add_faces(velo_converter *c)
{
    const unsigned count = c->source->mFaces ? c->source->mNumFaces : 0;
    if (count == 0)
        c->points = c->obj.positions.count;
    for (unsigned i = 0; i < count; i++)
        if (!add_face(c, c->source->mFaces[i]))
            return false;
    return true;
}

/* ---- Meshes ---- */

static bool make_triangles(velo_converter *c, velo_import_part *part)
{
    if (c->obj.faces.count == 0)
        return true;
    if (velo_obj_add_normals(&c->obj, c->error))
        part->triangles =
            velo_obj_make_mesh(&c->obj, c->source->mNumBones ? &part->origins : NULL, c->error);
    return part->triangles != NULL;
}

static bool make_lines(const velo_converter *c, velo_import_part *part)
{
    if (c->line_ends.count == 0)
        return true;
    const velo_mesh_data data = {.primitive = VELO_PRIMITIVE_LINES,
                                 .vertex_count = c->obj.positions.count,
                                 .positions = c->obj.positions.items,
                                 .uvs = c->obj.uvs.items,
                                 .colors = c->obj.colors.items,
                                 .index_count = c->line_ends.count,
                                 .indices = c->line_ends.items};
    part->lines = velo_mesh_create(&data, c->error);
    return part->lines != NULL;
}

static const velo_import_part *velo_import_get_part(velo_import *import, velo_import_part *parts,
                                                    unsigned mesh)
{
    velo_import_part *part = &parts[mesh];
    if (part->made)
        return part;
    const struct aiMesh *source = import->scene->mMeshes[mesh];
    velo_converter c = {.source = source,
                        .look = velo_import_get_look(import, source->mMaterialIndex),
                        .dialect = import->dialect,
                        .error = import->error};
    if (!c.look)
        return NULL;
    part->made = velo_convert_vertices(&c) && add_faces(&c) && make_triangles(&c, part) &&
                 make_lines(&c, part);
    part->material = c.look->material;
    if (c.obj.uvs.count == 0) /* The texture would paint it all with one corner. */
        part->material.texture = NULL;
    velo_obj_free(&c.obj);
    free(c.pulls);
    free(c.twins);
    free(c.line_ends.items);
    return part->made ? part : NULL;
}

/* `sizes` has room for each mesh. */
static bool check_instances(const velo_import *import, size_t *sizes)
{
    const struct aiScene *scene = import->scene;
    for (unsigned i = 0; i < scene->mNumMeshes; i++) {
        sizes[i] = velo_import_count_triangles(scene->mMeshes[i]);
        if (sizes[i] > VELO_MAX_MESH_TRIANGLES)
            return velo_fail(import->error, VELO_ERROR_LIMIT,
                             "a mesh of %zu triangles is past the limit of %d; split it", sizes[i],
                             VELO_MAX_MESH_TRIANGLES);
    }
    uint64_t total = 0;
    for (size_t n = 0; n < import->nodes.count; n++) {
        const struct aiNode *source = import->nodes.items[n].source;
        for (unsigned i = 0; i < source->mNumMeshes; i++) {
            if (source->mMeshes[i] >= scene->mNumMeshes)
                return velo_fail(import->error, VELO_ERROR_INVALID,
                                 "node '%.200s' uses a mesh that is missing", source->mName.data);
            total += sizes[source->mMeshes[i]];
        }
    }
    return total <= VELO_MAX_SCENE_TRIANGLES ||
           velo_fail(import->error, VELO_ERROR_LIMIT,
                     "its instances come to %llu triangles, past the limit of %d",
                     (unsigned long long)total, VELO_MAX_SCENE_TRIANGLES);
}

static bool add_shape(velo_import *import, velo_import_part *parts, velo_node *holder,
                      unsigned mesh, bool lines)
{
    const velo_import_part *part = velo_import_get_part(import, parts, mesh);
    if (!part)
        return false;
    velo_mesh *made = lines ? part->lines : part->triangles;
    if (!made)
        return true;
    import->shapes++;
    velo_node *shape = velo_node_add_shape(holder, made, &part->material, import->error);
    return shape && velo_import_skin(import, import->scene->mMeshes[mesh],
                                     lines ? NULL : part->origins, shape);
}

static bool add_shapes(velo_import *import, velo_import_part *parts, velo_import_node pair)
{
    for (unsigned i = 0; i < pair.source->mNumMeshes; i++)
        if (!add_shape(import, parts, pair.node, pair.source->mMeshes[i], false) ||
            !add_shape(import, parts, pair.node, pair.source->mMeshes[i], true))
            return false;
    return true;
}

bool velo_import_shapes(velo_import *import)
{
    const unsigned count = import->scene->mNumMeshes;
    size_t *sizes = velo_allocate(count, sizeof *sizes, import->error);
    velo_import_part *parts = velo_allocate(count, sizeof *parts, import->error);
    bool done = sizes && parts && check_instances(import, sizes);
    for (size_t n = 0; done && n < import->nodes.count; n++)
        done = add_shapes(import, parts, import->nodes.items[n]);
    for (unsigned i = 0; parts && i < count; i++) {
        velo_mesh_release(parts[i].triangles);
        velo_mesh_release(parts[i].lines);
        free(parts[i].origins);
    }
    free(sizes);
    free(parts);
    return done;
}
