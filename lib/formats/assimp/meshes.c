/* Meshes. Each is copied into the lists of an OBJ file, whose reader already knows how to make
 * normals, cut polygons and share vertices. */
#include "formats/assimp/import.h"
#include "formats/obj/obj.h"
#include "math/bounds.h"
#include "math/scalar.h"

#include <string.h>

typedef struct {
    const struct aiMesh *source;
    const velo_import_look *look;
    velo_dialect dialect;
    velo_error *error;

    velo_obj obj;    /* each list of vertices has an item for each of Assimp's, or is empty */
    uint64_t *pulls; /* for each vertex, a hash of its bones and weights; NULL without bones */
    uint32_t *twins; /* for each vertex, the one that stands for it */
    VELO_ARRAY(uint32_t) line_ends;
    size_t points;
} converter;

/* ---- Vertices ---- */

static bool copy_positions(converter *c)
{
    const unsigned count = c->source->mVertices ? c->source->mNumVertices : 0;
    if (!velo_array_reserve(&c->obj.positions, count, c->error))
        return false;
    for (unsigned i = 0; i < count; i++) {
        const velo_vec3 p = velo_import_vec3(c->source->mVertices[i]);
        if (!velo_vec3_is_finite(p))
            return velo_fail(c->error, VELO_ERROR_INVALID,
                             "it has a vertex at %g,%g,%g; export it again", p.x, p.y, p.z);
        c->obj.positions.items[c->obj.positions.count++] = p;
    }
    return true;
}

/* One that is not finite becomes zero, which stands for none. */
static bool copy_normals(converter *c)
{
    const size_t count =
        c->source->mNormals && !c->dialect.facet_normals ? c->obj.positions.count : 0;
    if (!velo_array_reserve(&c->obj.normals, count, c->error))
        return false;
    for (size_t i = 0; i < count; i++) {
        const velo_vec3 normal = velo_import_vec3(c->source->mNormals[i]);
        c->obj.normals.items[i] = velo_vec3_is_finite(normal) ? normal : velo_v3(0, 0, 0);
    }
    c->obj.normals.count = count;
    return true;
}

static bool copy_uvs(converter *c)
{
    const unsigned channel = c->look->uv_channel;
    const bool has_channel =
        channel < AI_MAX_NUMBER_OF_TEXTURECOORDS && c->source->mTextureCoords[channel];
    const struct aiVector3D *uvs = c->source->mTextureCoords[has_channel ? channel : 0];
    const size_t count = uvs ? c->obj.positions.count : 0;
    if (!velo_array_reserve(&c->obj.uvs, count, c->error))
        return false;
    for (size_t i = 0; i < count; i++) {
        const velo_vec2 uv = velo_mat3_point(c->look->uv_transform, velo_v2(uvs[i].x, uvs[i].y));
        c->obj.uvs.items[i] = isfinite(uv.x) && isfinite(uv.y) ? uv : velo_v2(0, 0);
    }
    c->obj.uvs.count = count;
    return true;
}

/* Assimp gives 0.6, even as the alpha, to a DXF face that has no colour. */
static bool is_stand_in(const converter *c, struct aiColor4D color)
{
    return c->dialect.stand_in_gray > 0 && color.r == 0.6f && color.g == 0.6f && color.b == 0.6f &&
           color.a == 0.6f;
}

static bool copy_colors(converter *c)
{
    const struct aiColor4D *colors = c->source->mColors[0];
    const size_t count = colors || c->look->alpha_factor != 1 ? c->obj.positions.count : 0;
    if (!velo_array_reserve(&c->obj.colors, count, c->error))
        return false;
    for (size_t i = 0; i < count; i++) {
        const struct aiColor4D given =
            colors && !is_stand_in(c, colors[i]) ? colors[i] : (struct aiColor4D){1, 1, 1, 1};
        velo_color *color = &c->obj.colors.items[i];
        *color = velo_import_color(given.r, given.g, given.b, c->dialect.is_gltf);
        color->a = c->look->keeps_vertex_alpha ? velo_clamp(given.a, 0, 1) : 1;
        color->a *= c->look->alpha_factor;
    }
    c->obj.colors.count = count;
    return true;
}

static bool hash_pulls(converter *c)
{
    const size_t count = c->obj.positions.count;
    if (c->source->mNumBones == 0)
        return true;
    c->pulls = velo_allocate(count, sizeof *c->pulls, c->error);
    for (uint64_t b = 0; c->pulls && b < c->source->mNumBones; b++) {
        const struct aiBone *bone = c->source->mBones[b];
        for (unsigned i = 0; bone->mWeights && i < bone->mNumWeights; i++) {
            const struct aiVertexWeight given = bone->mWeights[i];
            uint32_t bits;
            memcpy(&bits, &given.mWeight, sizeof bits);
            if (given.mVertexId >= count || given.mWeight == 0)
                continue;
            uint64_t *hash = &c->pulls[given.mVertexId];
            *hash = (*hash ^ (b << 32 | bits)) * 0x9e3779b97f4a7c15;
            *hash ^= *hash >> 32;
        }
    }
    return c->pulls != NULL;
}

/* All that is known of a vertex, as bits to hash and compare. */
typedef struct {
    uint32_t words[(sizeof(velo_vertex) + sizeof(uint64_t)) / sizeof(uint32_t)];
} vertex_key;

static vertex_key key_of(const converter *c, uint32_t i)
{
    const velo_obj *obj = &c->obj;
    const velo_vertex vertex = {obj->positions.items[i],
                                obj->normals.count ? obj->normals.items[i] : (velo_vec3){0},
                                obj->uvs.count ? obj->uvs.items[i] : (velo_vec2){0},
                                obj->colors.count ? obj->colors.items[i] : (velo_color){0}};
    vertex_key key;
    const uint64_t pulls = c->pulls ? c->pulls[i] : 0;
    memcpy(&key, &vertex, sizeof vertex);
    memcpy((char *)&key + sizeof vertex, &pulls, sizeof pulls);
    return key;
}

/* The first vertex that equals vertex i. A slot holds a vertex + 1, or 0. */
static uint32_t first_twin(const converter *c, uint32_t i, uint32_t *slots, size_t slot_count)
{
    const vertex_key key = key_of(c, i);
    size_t slot = velo_obj_hash(key.words, VELO_COUNT(key.words)) * slot_count >> 32;
    for (; slots[slot]; slot = slot + 1 < slot_count ? slot + 1 : 0) {
        const vertex_key other = key_of(c, slots[slot] - 1);
        if (memcmp(&key, &other, sizeof key) == 0)
            return slots[slot] - 1;
    }
    slots[slot] = i + 1;
    return i;
}

/* Most of Assimp's readers give each corner a vertex of its own, which is six times as many as a
 * smooth mesh needs. Vertices that look alike stay apart if they follow different bones. */
static bool find_twins(converter *c)
{
    const size_t count = c->obj.positions.count;
    c->twins = velo_allocate(count, sizeof *c->twins, c->error);
    uint32_t *slots = c->twins ? velo_allocate(2 * count, sizeof *slots, c->error) : NULL;
    if (!slots)
        return false;
    for (uint32_t i = 0; i < count; i++)
        c->twins[i] = first_twin(c, i, slots, 2 * count);
    free(slots);
    return true;
}

/* ---- Faces ---- */

size_t velo_import_count_triangles(const struct aiMesh *mesh)
{
    size_t count = 0;
    for (unsigned i = 0; mesh->mFaces && i < mesh->mNumFaces; i++)
        count += mesh->mFaces[i].mNumIndices > 2 ? mesh->mFaces[i].mNumIndices - 2 : 0;
    return count;
}

static bool has_normals(const converter *c, struct aiFace face)
{
    bool all = c->obj.normals.count > 0;
    for (unsigned i = 0; all && i < face.mNumIndices; i++) {
        const velo_vec3 normal = c->obj.normals.items[face.mIndices[i]];
        all = normal.x != 0 || normal.y != 0 || normal.z != 0;
    }
    return all;
}

static bool add_polygon(converter *c, struct aiFace face)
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

static bool add_face(converter *c, struct aiFace face)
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

static bool add_faces(converter *c)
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

static bool make_triangles(converter *c, velo_import_part *part)
{
    if (c->obj.faces.count == 0)
        return true;
    if (velo_obj_add_normals(&c->obj, c->error))
        part->triangles =
            velo_obj_make_mesh(&c->obj, c->source->mNumBones ? &part->origins : NULL, c->error);
    return part->triangles != NULL;
}

static bool make_lines(const converter *c, velo_import_part *part)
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

const velo_import_part *velo_import_get_part(velo_import *import, unsigned mesh)
{
    velo_import_part *part = &import->parts[mesh];
    if (part->made)
        return part;
    const struct aiMesh *source = import->scene->mMeshes[mesh];
    converter c = {.source = source,
                   .look = velo_import_get_look(import, source->mMaterialIndex),
                   .dialect = import->dialect,
                   .error = import->error};
    if (!c.look)
        return NULL;
    part->made = copy_positions(&c) && copy_normals(&c) && copy_uvs(&c) && copy_colors(&c) &&
                 hash_pulls(&c) && find_twins(&c) && add_faces(&c) && make_triangles(&c, part) &&
                 make_lines(&c, part);
    part->material = c.look->material;
    if (c.obj.uvs.count == 0) /* The texture would paint it all with one corner. */
        part->material.texture = NULL;
    import->points += c.points;
    velo_obj_free(&c.obj);
    free(c.pulls);
    free(c.twins);
    free(c.line_ends.items);
    return part->made ? part : NULL;
}
