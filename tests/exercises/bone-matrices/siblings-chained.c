/* Hands the same matrix along both links. */
#include <velo/velo.h>

void velo_combine_bones(velo_posed_bone *bone, velo_mat4 parent_combined)
{
    if (!bone)
        return;
    const velo_mat4 m = velo_mat4_mul(parent_combined, bone->local);
    bone->combined = m;
    velo_combine_bones(bone->first_child, m);
    velo_combine_bones(bone->next_sibling, m);
}
