/* The tree. Each of Assimp's nodes becomes a group, with a shape in it for each of its meshes. */
#include "formats/assimp/import.h"
#include "math/bounds.h"

#include <velo/limits.h>

static bool place(velo_node *node, const struct aiNode *source, velo_error *error)
{
    const struct aiMatrix4x4 *m = &source->mTransformation;
    const velo_mat4 transform = {{{m->a1, m->a2, m->a3, m->a4},
                                  {m->b1, m->b2, m->b3, m->b4},
                                  {m->c1, m->c2, m->c3, m->c4},
                                  {0, 0, 0, 1}}};
    velo_node_set_transform(node, transform);
    return velo_vec3_is_finite(velo_mat4_point(transform, velo_v3(1, 1, 1))) ||
           velo_fail(error, VELO_ERROR_INVALID,
                     "the transform of node '%.200s' is not finite; export the model again",
                     source->mName.data);
}

static bool remember(velo_import *import, const struct aiNode *source, velo_node *node)
{
    const velo_import_node pair = {source, node};
    if (!velo_array_push(&import->nodes, pair, import->error))
        return false;
    return velo_import_find_node(import, &source->mName) ||
           (velo_array_push(&import->named, node, import->error) &&
            velo_names_add(&import->node_names, source->mName.data, import->error));
}

velo_node *velo_import_find_node(const velo_import *import, const struct aiString *name)
{
    size_t number;
    return velo_names_find(&import->node_names, name->data, &number) ? import->named.items[number]
                                                                     : NULL;
}

/* The limit on the depth of nodes ends the recursion. */
static bool add_groups(velo_import *import, velo_node *parent, const struct aiNode *source)
{
    velo_node *node = velo_node_add_group(parent, import->error);
    bool done = node && velo_node_set_name(node, source->mName.data, import->error) &&
                place(node, source, import->error) && remember(import, source, node);
    for (unsigned i = 0; done && i < source->mNumChildren; i++)
        done = add_groups(import, node, source->mChildren[i]);
    return done;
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

static bool add_shapes(velo_import *import, velo_import_node pair)
{
    for (unsigned i = 0; i < pair.source->mNumMeshes; i++) {
        const velo_import_part *part = velo_import_get_part(import, pair.source->mMeshes[i]);
        if (!part)
            return false;
        velo_mesh *const meshes[] = {part->triangles, part->lines};
        for (size_t m = 0; m < VELO_COUNT(meshes); m++)
            if (meshes[m] &&
                !velo_node_add_shape(pair.node, meshes[m], &part->material, import->error))
                return false;
    }
    return true;
}

bool velo_import_nodes(velo_import *import, velo_node *model)
{
    if (!add_groups(import, model, import->scene->mRootNode))
        return false;
    velo_node *root = import->nodes.items[0].node;
    velo_node_set_transform(
        root, velo_mat4_mul(velo_import_upright(import->scene), velo_node_transform(root)));

    size_t *sizes = velo_allocate(import->scene->mNumMeshes, sizeof *sizes, import->error);
    bool done = sizes && check_instances(import, sizes);
    free(sizes);
    for (size_t n = 0; done && n < import->nodes.count; n++)
        done = add_shapes(import, import->nodes.items[n]);
    return done;
}
