/* The scene graph: adding, removing and traversing nodes. */
#include "base/error.h"
#include "base/memory.h"
#include "scene/animation/skin.h"
#include "scene/mesh/mesh.h"
#include "scene/scene.h"

#include <string.h>
#include <velo/limits.h>

static bool check_room(const velo_node *parent, velo_error *error)
{
    if (parent->depth >= VELO_MAX_NODE_DEPTH)
        return velo_fail(error, VELO_ERROR_LIMIT, "nodes are nested past the limit of %d",
                         VELO_MAX_NODE_DEPTH);
    return parent->scene->node_count < VELO_MAX_NODES ||
           velo_fail(error, VELO_ERROR_LIMIT,
                     "the scene is past the limit of %d nodes; join shapes into larger meshes",
                     VELO_MAX_NODES);
}

velo_node *velo_node_add_group(velo_node *parent, velo_error *error)
{
    if (!velo_require(parent, error) || !check_room(parent, error))
        return NULL;
    velo_node *node = velo_allocate(1, sizeof *node, error);
    if (!node)
        return NULL;
    *node = (velo_node){.scene = parent->scene,
                        .parent = parent,
                        .previous = parent->last_child,
                        .depth = parent->depth + 1,
                        .transform = velo_mat4_identity()};
    *(node->previous ? &node->previous->next : &parent->first_child) = node;
    parent->last_child = node;
    parent->scene->node_count++;
    return node;
}

velo_node *velo_node_add_shape(velo_node *parent, velo_mesh *mesh, const velo_material *material,
                               velo_error *error)
{
    velo_node *node = velo_require(mesh, error) ? velo_node_add_group(parent, error) : NULL;
    if (!node)
        return NULL;
    velo_mesh_hold(mesh);
    node->kind = VELO_NODE_SHAPE;
    node->mesh = mesh;
    node->material = velo_material_defaults();
    if (velo_node_set_material(node, material, error))
        return node;
    velo_node_remove(node);
    return NULL;
}

velo_node *velo_node_add_light(velo_node *parent, const velo_light *light, velo_error *error)
{
    if (!velo_require(light, error) || !velo_check_light(light, error))
        return NULL;
    velo_node *node = velo_node_add_group(parent, error);
    if (node) {
        node->kind = VELO_NODE_LIGHT;
        node->light = *light;
    }
    return node;
}

static void unlink_node(const velo_node *node)
{
    *(node->previous ? &node->previous->next : &node->parent->first_child) = node->next;
    *(node->next ? &node->next->previous : &node->parent->last_child) = node->previous;
}

velo_node *velo_node_wrap(velo_node *node, velo_error *error)
{
    velo_node *parent = node->parent;
    for (const velo_node *each = node; each; each = velo_node_walk(each, node))
        if (!check_room(each, error))
            return NULL;
    velo_node *group = velo_node_add_group(parent, error);
    if (!group)
        return NULL;
    unlink_node(group);
    group->previous = node->previous;
    group->next = node->next;
    *(node->previous ? &node->previous->next : &parent->first_child) = group;
    *(node->next ? &node->next->previous : &parent->last_child) = group;

    group->first_child = group->last_child = node;
    node->parent = group;
    node->previous = node->next = NULL;
    for (velo_node *each = node; each; each = velo_node_walk(each, node))
        each->depth++;
    return group;
}

static void free_tree(velo_node *node)
{
    for (velo_node *child = node->first_child, *next; child; child = next) {
        next = child->next;
        free_tree(child);
    }
    if (!node->parent)
        return;
    unlink_node(node);
    node->scene->node_count--;
    velo_node_free_parts(node);
    free(node);
}

void velo_node_remove(velo_node *node)
{
    if (!node)
        return;
    velo_detach_skins(node);
    free_tree(node);
}

velo_node *velo_node_parent(const velo_node *node)
{
    return node ? node->parent : NULL;
}

velo_node *velo_node_first_child(const velo_node *node)
{
    return node ? node->first_child : NULL;
}

velo_node *velo_node_next_sibling(const velo_node *node)
{
    return node ? node->next : NULL;
}

velo_node *velo_node_walk(const velo_node *node, const velo_node *top)
{
    if (node->first_child)
        return node->first_child;
    while (node != top && !node->next)
        node = node->parent;
    return node == top ? NULL : node->next;
}

velo_node *velo_node_find(const velo_node *node, const char *name)
{
    for (velo_node *each = name ? (velo_node *)node : NULL; each; each = velo_node_walk(each, node))
        if (each->name && strcmp(each->name, name) == 0)
            return each;
    return NULL;
}
