/* Combined matrices, from the root down. */
#include <velo/skeleton.h>

/* Read from the right: the local matrix takes a point from the bone into its parent, and the
 * parent's combined matrix takes it on into the world. */
void velo_combine_bones(velo_posed_bone *bone, velo_mat4 parent_combined)
{
    bone->combined = velo_mat4_mul(parent_combined, bone->local);
    for (velo_posed_bone *child = bone->first_child; child; child = child->next_sibling)
        velo_combine_bones(child, bone->combined);
}
