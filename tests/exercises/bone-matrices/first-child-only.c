/* Takes a skeleton for a chain. */
#include <velo/velo.h>

void velo_combine_bones(velo_posed_bone *bone, velo_mat4 parent_combined)
{
    bone->combined = velo_mat4_mul(parent_combined, bone->local);
    if (bone->first_child)
        velo_combine_bones(bone->first_child, bone->combined);
}
