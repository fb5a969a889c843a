/* Bones, and their combined matrices. The scene lists its bones, so that a frame can keep their
 * matrices in one array. */
#include "base/exercise.h"
#include "scene/animation/skin.h"
#include "scene/scene.h"

#include <velo/skeleton.h>

bool velo_node_make_bone(velo_node *group, velo_error *error)
{
    if (group->kind == VELO_NODE_BONE)
        return true;
    if (!velo_array_push(&group->scene->bones, group, error))
        return false;
    group->kind = VELO_NODE_BONE;
    group->bone = (velo_bone){.number = group->scene->bones.count - 1};
    return true;
}

velo_node *velo_node_add_bone(velo_node *parent, const char *name, velo_mat4 local,
                              velo_error *error)
{
    velo_node *bone = velo_node_add_group(parent, error);
    if (bone && (!name || velo_node_set_name(bone, name, error)) &&
        velo_node_make_bone(bone, error)) {
        bone->transform = local;
        return bone;
    }
    velo_node_remove(bone);
    return NULL;
}

bool velo_node_is_bone(const velo_node *node)
{
    return node && node->kind == VELO_NODE_BONE;
}

/* The last bone in the scene's list takes the place of the removed one. */
void velo_forget_bone(velo_node *bone)
{
    velo_scene *scene = bone->scene;
    velo_node *last = scene->bones.items[--scene->bones.count];
    last->bone.number = bone->bone.number;
    scene->bones.items[last->bone.number] = last;
}

/* Read from the right: the local matrix takes a point from the bone into its parent, and the
 * parent's combined matrix takes it on into the world. */
VELO_EXERCISE void velo_combine_bones(velo_posed_bone *bone, velo_mat4 parent_combined)
{
    bone->combined = velo_mat4_mul(parent_combined, bone->local);
    for (velo_posed_bone *child = bone->first_child; child; child = child->next_sibling)
        velo_combine_bones(child, bone->combined);
}
