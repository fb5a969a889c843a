/* Copying a mesh's vertices, and finding those that are the same. */
#include "formats/assimp/converter.h"
#include "math/bounds.h"
#include "math/scalar.h"

#include <string.h>

static bool copy_positions(velo_converter *c)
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
static bool copy_normals(velo_converter *c)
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

static bool copy_uvs(velo_converter *c)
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
static bool is_stand_in(const velo_converter *c, struct aiColor4D color)
{
    return c->dialect.stand_in_gray > 0 && color.r == 0.6f && color.g == 0.6f && color.b == 0.6f &&
           color.a == 0.6f;
}

static bool copy_colors(velo_converter *c)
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

static bool hash_pulls(velo_converter *c)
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

static vertex_key key_of(const velo_converter *c, uint32_t i)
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
static uint32_t first_twin(const velo_converter *c, uint32_t i, uint32_t *slots, size_t slot_count)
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
static bool find_twins(velo_converter *c)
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

bool velo_convert_vertices(velo_converter *c)
{
    return copy_positions(c) && copy_normals(c) && copy_uvs(c) && copy_colors(c) && hash_pulls(c) &&
           find_twins(c);
}
