/* Skins. Assimp lists, for each bone of a mesh, an offset matrix and the vertices that follow. */
#include "formats/assimp/import.h"
#include "scene/animation/skin.h"

#include <float.h>

#define NO_VERTEX UINT32_MAX

typedef struct {
    velo_import *import;
    const struct aiMesh *source;
    velo_node *shape;

    /* One of Assimp's vertices may have become several of the shape's, or none. These are linked
     * lists: `first` has a head for each of Assimp's, and `next` a link for each of the shape's. */
    uint32_t *first, *next;

    VELO_ARRAY(velo_node *) bones;
    VELO_ARRAY(velo_mat4) offsets;
    VELO_ARRAY(velo_bone_weight) weights;
} binder;

static bool chain_vertices(binder *b, const uint32_t *origins)
{
    const size_t count = velo_mesh_arrays(velo_node_mesh(b->shape)).vertex_count;
    b->first = velo_allocate(b->source->mNumVertices, sizeof *b->first, b->import->error);
    b->next = velo_allocate(count, sizeof *b->next, b->import->error);
    if (!b->first || !b->next)
        return false;
    for (unsigned i = 0; i < b->source->mNumVertices; i++)
        b->first[i] = NO_VERTEX;
    for (uint32_t vertex = 0; vertex < count; vertex++) {
        uint32_t *first = &b->first[origins[vertex]];
        b->next[vertex] = *first;
        *first = vertex;
    }
    return true;
}

static bool add_weight(binder *b, const struct aiBone *bone, struct aiVertexWeight given)
{
    if (given.mVertexId >= b->source->mNumVertices ||
        !(given.mWeight >= 0 && given.mWeight <= FLT_MAX)) {
        velo_import_warn(b->import, VELO_FLAW_WEIGHT,
                         "bone '%.200s' has a weight of %g for vertex %u of %u; such weights are "
                         "left out",
                         bone->mName.data, given.mWeight, given.mVertexId, b->source->mNumVertices);
        return true;
    }
    for (uint32_t v = b->first[given.mVertexId]; v != NO_VERTEX; v = b->next[v]) {
        const velo_bone_weight weight = {v, (uint32_t)b->bones.count, given.mWeight};
        if (!velo_array_push(&b->weights, weight, b->import->error))
            return false;
    }
    return true;
}

static bool add_bone(binder *b, const struct aiBone *bone)
{
    velo_error *error = b->import->error;
    velo_mat4 offset;
    if (!velo_import_matrix(&bone->mOffsetMatrix, &offset))
        return velo_fail(error, VELO_ERROR_INVALID,
                         "the offset matrix of bone '%.200s' is not finite; export the model again",
                         bone->mName.data);
    velo_node *node = velo_import_find_bone(b->import, &bone->mName, velo_node_parent(b->shape));
    if (!node) {
        velo_import_warn(b->import, VELO_FLAW_BONE,
                         "a skin follows bone '%.200s', which is missing; export the model with "
                         "its whole skeleton",
                         bone->mName.data);
        return true;
    }
    for (unsigned i = 0; bone->mWeights && i < bone->mNumWeights; i++)
        if (!add_weight(b, bone, bone->mWeights[i]))
            return false;
    return velo_node_make_bone(node, error) && velo_array_push(&b->bones, node, error) &&
           velo_array_push(&b->offsets, offset, error);
}

bool velo_import_skin(velo_import *import, const struct aiMesh *source, const uint32_t *origins,
                      velo_node *shape)
{
    if (source->mNumBones == 0)
        return true;
    binder b = {.import = import, .source = source, .shape = shape};
    bool done = chain_vertices(&b, origins);
    for (unsigned i = 0; done && i < source->mNumBones; i++)
        done = add_bone(&b, source->mBones[i]);

    const velo_skin skin = {b.bones.items, b.bones.count, b.offsets.items, b.weights.items,
                            b.weights.count};
    done = done && (skin.weight_count == 0 || velo_node_set_skin(shape, &skin, import->error));
    free(b.first);
    free(b.next);
    free(b.bones.items);
    free(b.offsets.items);
    free(b.weights.items);
    return done;
}
