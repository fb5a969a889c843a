/* Deciding which nodes are bones. Assimp lists only the bones that a mesh follows, and only by
 * name, so the rest of each skeleton is inferred from the tree. */
#include "formats/assimp/import.h"
#include "scene/animation/skin.h"
#include "scene/scene.h"

/* ---- Finding a bone by its name ---- */

/* The depth of the two nodes' lowest common ancestor. */
static int common_ancestor_depth(const velo_node *a, const velo_node *b)
{
    while (a != b) {
        if (a->depth > b->depth)
            a = a->parent;
        else
            b = b->parent;
    }
    return a->depth;
}

/* A mesh called "Head" may follow a bone called "Head", and two characters in one file may have the
 * same bone names. So a node without a mesh is preferred, and then the nearest relative. */
velo_node *velo_import_find_bone(const velo_import *import, const struct aiString *name,
                                 const velo_node *holder)
{
    const velo_import_node *best = velo_import_first_named(import, name);
    for (const velo_import_node *other = best; other && (other = other->namesake) != NULL;) {
        const int barer = (other->source->mNumMeshes == 0) - (best->source->mNumMeshes == 0);
        if (barer > 0 || (barer == 0 && common_ancestor_depth(other->node, holder) >
                                            common_ancestor_depth(best->node, holder)))
            best = other;
    }
    return best ? best->node : NULL;
}

/* ---- Joints without weights ---- */

/* A summary of a node and its descendants. */
typedef struct {
    bool has_skin;
    bool is_prop;      /* the node itself is a mesh, a camera or a light */
    unsigned branches; /* children that are bones or lead to some */
} subtree;

static void mark_prop(const velo_import *import, const struct aiString *name, subtree *subtrees)
{
    const velo_import_node *pair = velo_import_first_named(import, name);
    if (pair)
        subtrees[pair - import->nodes.items].is_prop = true;
}

static void summarize_subtrees(const velo_import *import, subtree *subtrees)
{
    const struct aiScene *scene = import->scene;
    for (unsigned i = 0; i < scene->mNumCameras; i++)
        mark_prop(import, &scene->mCameras[i]->mName, subtrees);
    for (unsigned i = 0; i < scene->mNumLights; i++)
        mark_prop(import, &scene->mLights[i]->mName, subtrees);

    for (size_t n = import->nodes.count - 1; n > 0; n--) { /* children first */
        const velo_import_node pair = import->nodes.items[n];
        subtree *own = &subtrees[n], *parent = &subtrees[pair.parent];
        own->is_prop |= pair.source->mNumMeshes > 0;
        for (unsigned i = 0; i < pair.source->mNumMeshes; i++)
            own->has_skin |= scene->mMeshes[pair.source->mMeshes[i]]->mNumBones > 0;
        parent->has_skin |= own->has_skin;
        parent->branches += own->branches > 0 || velo_node_is_bone(pair.node);
    }
}

/* Below a bone, every node is a joint except the meshes, cameras and lights that it carries. Above,
 * a node is a joint if it connects several limbs, and does not just group whole characters. */
static bool is_joint(const velo_node *node, subtree below)
{
    if (velo_node_is_bone(node->parent))
        return below.branches > 0 || !below.is_prop;
    return below.branches > 1 && !below.has_skin;
}

bool velo_import_weightless_bones(velo_import *import)
{
    subtree *subtrees = velo_allocate(import->nodes.count, sizeof *subtrees, import->error);
    if (!subtrees)
        return false;
    summarize_subtrees(import, subtrees);
    bool done = true;
    for (size_t n = 1; done && n < import->nodes.count; n++) {
        velo_node *node = import->nodes.items[n].node;
        done = !is_joint(node, subtrees[n]) || velo_node_make_bone(node, import->error);
    }
    free(subtrees);
    return done;
}
