/* Adding what Assimp drops from the nodes of an FBX file: their pivots and their visibility. */
#include "formats/assimp/import.h"

/* ---- Nodes ---- */

/* Assimp keeps a node's children in the file's order. It may add to a name to make it unique. */
static const velo_fbx_object *match(const velo_fbx *fbx, velo_fbx_children *siblings,
                                    const struct aiNode *source)
{
    const velo_fbx_object *object;
    while ((object = velo_fbx_next_child(fbx, siblings, VELO_FBX_NODE, "")) != NULL)
        if (object->name.length == 0 ||
            strncmp(source->mName.data, object->name.start,
                    object->name.length < source->mName.length ? object->name.length
                                                               : source->mName.length) == 0)
            break;
    return object;
}

static bool is_hidden(const velo_fbx *fbx, const velo_fbx_object *node, bool parent_is_hidden)
{
    return velo_fbx_number(fbx, node, "Visibility", 1) <= 0 ||
           velo_fbx_number(fbx, node, "Show", 1) == 0 ||
           (parent_is_hidden && velo_fbx_number(fbx, node, "Visibility Inheritance", 1) != 0);
}

static bool match_nodes(velo_import *import)
{
    const velo_fbx *fbx = &import->source.fbx;
    velo_fbx_children *children =
        velo_allocate(import->nodes.count, sizeof *children, import->error);
    if (!children)
        return false;
    children[0] = velo_fbx_children_of(fbx, 0);
    for (size_t n = 1; n < import->nodes.count; n++) {
        velo_import_node *pair = &import->nodes.items[n];
        pair->fbx = match(fbx, &children[pair->parent], pair->source);
        children[n] = (velo_fbx_children){.next = fbx->connections.count};
        if (!pair->fbx)
            continue;
        children[n] = velo_fbx_children_of(fbx, pair->fbx->id);
        pair->hidden = is_hidden(fbx, pair->fbx, import->nodes.items[pair->parent].hidden);
        velo_node_set_transform(pair->node, velo_fbx_transform(fbx, pair->fbx));
    }
    free(children);
    return true;
}

/* ---- Skins ---- */

/* From a node's space to the root's, with pivots or as Assimp has it. */
static velo_mat4 to_root(const velo_import *import, size_t n, bool with_pivots)
{
    velo_mat4 product = velo_mat4_identity();
    for (; n > 0; n = import->nodes.items[n].parent) {
        velo_mat4 own = velo_node_transform(import->nodes.items[n].node);
        if (!with_pivots)
            velo_import_matrix(&import->nodes.items[n].source->mTransformation, &own);
        product = velo_mat4_mul(own, product);
    }
    return product;
}

/* The transform that is missing from a mesh's offset matrices. Assimp 5.2 takes them from the file.
 * Later versions compute them from the mesh's transform, and ignore its pivots. */
static velo_mat4 missing_from_offsets(const velo_import *import, size_t n)
{
    const velo_mat4 geometric =
        velo_fbx_geometric_transform(&import->source.fbx, import->nodes.items[n].fbx);
    velo_mat4 undo;
    if (import->assimp.version < VELO_ASSIMP_VERSION(5, 3, 0) ||
        !velo_mat4_inverse(to_root(import, n, false), &undo))
        return geometric;
    return velo_mat4_mul(undo, velo_mat4_mul(to_root(import, n, true), geometric));
}

static void complete_offsets(const velo_import *import, size_t n, const struct aiMesh *mesh)
{
    const velo_mat4 missing = missing_from_offsets(import, n);
    for (unsigned i = 0; i < mesh->mNumBones; i++) {
        velo_mat4 offset;
        velo_import_matrix(&mesh->mBones[i]->mOffsetMatrix, &offset);
        offset = velo_mat4_mul(offset, missing);
        /* Both kinds of matrix are stored row by row. */
        memcpy(&mesh->mBones[i]->mOffsetMatrix, offset.m, sizeof offset.m);
    }
}

/* A mesh that several nodes share has one skin, which uses the first node's transform. */
static bool complete_skins(const velo_import *import)
{
    const struct aiScene *scene = import->scene;
    bool *completed = velo_allocate(scene->mNumMeshes, sizeof *completed, import->error);
    if (!completed)
        return false;
    for (size_t n = 0; n < import->nodes.count; n++) {
        const velo_import_node pair = import->nodes.items[n];
        for (unsigned i = 0; pair.fbx && i < pair.source->mNumMeshes; i++) {
            const unsigned mesh = pair.source->mMeshes[i];
            if (mesh < scene->mNumMeshes && !completed[mesh] && scene->mMeshes[mesh]->mNumBones) {
                complete_offsets(import, n, scene->mMeshes[mesh]);
                completed[mesh] = true;
            }
        }
    }
    free(completed);
    return true;
}

bool velo_import_fbx_nodes(velo_import *import)
{
    return import->source.fbx.objects.count == 0 || (match_nodes(import) && complete_skins(import));
}

/* ---- Shapes ---- */

void velo_import_fbx_shapes(const velo_import *import)
{
    for (size_t n = 0; n < import->nodes.count; n++) {
        const velo_import_node pair = import->nodes.items[n];
        if (!pair.fbx)
            continue;
        const velo_mat4 geometric = velo_fbx_geometric_transform(&import->source.fbx, pair.fbx);
        for (velo_node *child = velo_node_first_child(pair.node); child;
             child = velo_node_next_sibling(child))
            if (velo_node_mesh(child))
                velo_node_set_transform(child,
                                        velo_mat4_mul(geometric, velo_node_transform(child)));
    }
}
