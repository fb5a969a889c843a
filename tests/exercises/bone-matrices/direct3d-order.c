/* Takes the product from a book whose vectors are rows. */
#include <velo/velo.h>

void velo_combine_bones(velo_posed_bone *bone, velo_mat4 parent_combined)
{
    for (; bone; bone = bone->next_sibling) {
        bone->combined = velo_mat4_mul(bone->local, parent_combined);
        velo_combine_bones(bone->first_child, bone->combined);
    }
}
