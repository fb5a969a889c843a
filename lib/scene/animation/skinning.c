/* Linear blend skinning. */
#include "scene/animation/skin.h"
#include "scene/scene.h"

/* Read the product from the right. The offset (inverse bind) matrix takes a vertex into the bone's
 * space, the combined matrix takes it to the world, and the last takes it back to the mesh's space.
 * In the bind pose they cancel. */
void velo_bone_moves(const velo_binding *skin, const velo_posed_bone *posed,
                     velo_mat4 shape_to_world, velo_bone_move *moves)
{
    velo_mat4 world_to_shape;
    const bool has_volume = velo_mat4_inverse(shape_to_world, &world_to_shape);
    for (size_t i = 0; i < skin->bone_count; i++) {
        const velo_node *bone = skin->bones[i];
        velo_mat4 move = velo_mat4_identity();
        if (bone && has_volume) {
            const velo_mat4 bone_to_shape =
                velo_mat4_mul(world_to_shape, posed[bone->bone.number].combined);
            move = velo_mat4_mul(bone_to_shape, skin->weights->offsets[i]);
        }
        moves[i] = (velo_bone_move){move, velo_mat4_normal_matrix(move)};
    }
}

velo_vertex velo_skin_vertex(const velo_skin_weights *weights, const velo_bone_move *moves,
                             size_t i, velo_vertex rest)
{
    if (weights->first_pull[i] == weights->first_pull[i + 1])
        return rest;
    velo_vec3 position = {0, 0, 0}, normal = {0, 0, 0};
    for (size_t k = weights->first_pull[i]; k < weights->first_pull[i + 1]; k++) {
        const velo_pull pull = weights->pulls[k];
        const velo_vec3 moved = velo_mat4_point(moves[pull.bone].points, rest.position);
        const velo_vec3 turned = velo_mat3_apply(moves[pull.bone].normals, rest.normal);
        position = velo_vec3_add(position, velo_vec3_scale(moved, pull.weight));
        normal = velo_vec3_add(normal, velo_vec3_scale(turned, pull.weight));
    }
    return (velo_vertex){position, velo_vec3_unit(normal), rest.uv, rest.color};
}
