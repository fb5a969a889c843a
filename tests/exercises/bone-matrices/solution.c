/* As Direct3D's samples do it, with row vectors, and recursing along the siblings too. */
#include <velo/velo.h>

void velo_combine_bones(velo_posed_bone *bone, velo_mat4 parent_combined)
{
    const velo_mat4 by_rows =
        velo_mat4_mul(velo_mat4_transpose(bone->local), velo_mat4_transpose(parent_combined));
    bone->combined = velo_mat4_transpose(by_rows);
    if (bone->next_sibling)
        velo_combine_bones(bone->next_sibling, parent_combined);
    if (bone->first_child)
        velo_combine_bones(bone->first_child, bone->combined);
}
