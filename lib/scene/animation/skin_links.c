/* Keeping the links from skins to bones valid when nodes are removed or copied. */
#include "scene/animation/skin.h"
#include "scene/scene.h"

void velo_skin_set_bone(velo_binding *skin, size_t i, velo_node *bone)
{
    if (skin->bones[i])
        skin->bones[i]->bone.skins--;
    skin->bones[i] = bone;
    if (bone)
        bone->bone.skins++;
}

static void unbind(velo_node *shape)
{
    if (!shape->skin)
        return;
    for (size_t i = 0; i < shape->skin->bone_count; i++)
        velo_skin_set_bone(shape->skin, i, NULL);
    velo_weights_release(shape->skin->weights);
    free(shape->skin);
    shape->skin = NULL;
}

bool velo_bind(velo_node *shape, velo_skin_weights *weights, size_t bone_count, velo_error *error)
{
    velo_binding *skin = velo_allocate(1, sizeof *skin + bone_count * sizeof(velo_node *), error);
    if (!skin)
        return false;
    atomic_fetch_add(&weights->references, 1);
    skin->weights = weights;
    skin->bone_count = bone_count;
    unbind(shape);
    shape->skin = skin;
    return true;
}

/* ---- Removing ---- */

static bool is_within(const velo_node *node, const velo_node *top)
{
    while (node && node != top)
        node = node->parent;
    return node != NULL;
}

void velo_detach_skins(velo_node *top)
{
    velo_node *root = &top->scene->root;
    bool needed_outside = false;
    for (velo_node *node = top; node; node = velo_node_walk(node, top))
        unbind(node);
    for (const velo_node *node = top; node; node = velo_node_walk(node, top))
        needed_outside |= velo_node_is_bone(node) && node->bone.skins > 0;

    for (velo_node *node = root; needed_outside && node; node = velo_node_walk(node, root))
        for (size_t i = 0; node->skin && i < node->skin->bone_count; i++)
            if (is_within(node->skin->bones[i], top))
                velo_skin_set_bone(node->skin, i, NULL);
}

/* ---- Copying ---- */

/* The walk over an original skips its copy, which may be one of its descendants. */
static const velo_node *next_original(const velo_node *node, const velo_node *top,
                                      const velo_node *copy)
{
    do
        node = velo_node_walk(node, top);
    while (node && copy->scene == top->scene && is_within(node, copy));
    return node;
}

typedef struct {
    const velo_node *original;
    velo_node *copy;
} node_pair;

typedef VELO_ARRAY(node_pair) pair_list;

static int compare_pairs(const void *a, const void *b)
{
    const size_t first = ((const node_pair *)a)->original->bone.number;
    const size_t second = ((const node_pair *)b)->original->bone.number;
    return (first > second) - (first < second);
}

static bool copy_skin(node_pair shapes, const pair_list *bones, velo_error *error)
{
    const velo_binding *skin = shapes.original->skin;
    if (!velo_bind(shapes.copy, skin->weights, skin->bone_count, error))
        return false;
    for (size_t i = 0; i < skin->bone_count; i++) {
        const node_pair wanted = {skin->bones[i], NULL};
        const node_pair *found =
            wanted.original && bones->items
                ? bsearch(&wanted, bones->items, bones->count, sizeof wanted, compare_pairs)
                : NULL;
        const bool same_scene = shapes.copy->scene == shapes.original->scene;
        velo_skin_set_bone(shapes.copy->skin, i,
                           found        ? found->copy
                           : same_scene ? skin->bones[i]
                                        : NULL);
    }
    return true;
}

bool velo_copy_skins(velo_node *copy, const velo_node *original, velo_error *error)
{
    pair_list bones = {0}, shapes = {0};
    bool done = true;
    for (node_pair pair = {original, copy}; done && pair.original && pair.copy;
         pair = (node_pair){next_original(pair.original, original, copy),
                            velo_node_walk(pair.copy, copy)})
        if (velo_node_is_bone(pair.original) || pair.original->skin)
            done = velo_array_push(pair.original->skin ? &shapes : &bones, pair, error);

    if (bones.items)
        qsort(bones.items, bones.count, sizeof *bones.items, compare_pairs);
    for (size_t i = 0; done && i < shapes.count; i++)
        done = copy_skin(shapes.items[i], &bones, error);
    free(bones.items);
    free(shapes.items);
    return done;
}
