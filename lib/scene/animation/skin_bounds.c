/* The bounds of a skin at rest. They can differ from those of its mesh, because the rest pose need
 * not be the bind pose, or even have the same scale. */
#include "scene/animation/pose.h"
#include "scene/animation/skin.h"
#include "scene/mesh/mesh.h"
#include "scene/scene.h"

/* Measuring must not fail, so it cannot allocate a matrix for each bone. It uses a fixed cache that
 * is large enough for most skins, and recomputes a matrix on a miss. */
enum { SLOTS = 256 };

typedef struct {
    const velo_binding *skin;
    velo_mat4 world_to_shape;
    uint32_t held[SLOTS]; /* a bone's number plus 1, or 0 */
    velo_mat4 moves[SLOTS];
} rest_pose;

/* The skinning matrix of bone i, as in velo_bone_moves. */
static const velo_mat4 *move_of(rest_pose *pose, uint32_t i)
{
    velo_mat4 *move = &pose->moves[i % SLOTS];
    if (pose->held[i % SLOTS] == i + 1)
        return move;
    pose->held[i % SLOTS] = i + 1;
    const velo_node *bone = pose->skin->bones[i];
    *move = bone ? velo_mat4_mul(velo_mat4_mul(pose->world_to_shape, velo_rest_to_world(bone)),
                                 pose->skin->weights->offsets[i])
                 : velo_mat4_identity();
    return move;
}

static velo_vec3 position_of(rest_pose *pose, size_t vertex, velo_vec3 unskinned)
{
    const velo_skin_weights *weights = pose->skin->weights;
    const size_t first = weights->first_pull[vertex], end = weights->first_pull[vertex + 1];
    velo_vec3 sum = {0, 0, 0};
    for (const velo_pull *pull = weights->pulls + first; pull < weights->pulls + end; pull++) {
        const velo_vec3 moved = velo_mat4_point(*move_of(pose, pull->bone), unskinned);
        sum = velo_vec3_add(sum, velo_vec3_scale(moved, pull->weight));
    }
    return first < end ? sum : unskinned;
}

velo_box velo_skin_bounds(const velo_node *shape, const velo_mat4 *transform)
{
    const velo_mesh *mesh = shape->mesh;
    rest_pose pose = {.skin = shape->skin};
    if (!velo_mat4_inverse(velo_rest_to_world(shape), &pose.world_to_shape))
        return velo_mesh_bounds(mesh, transform);
    velo_box box = velo_box_empty();
    for (size_t i = 0; i < mesh->clusters.vertex_count; i++) {
        const uint32_t vertex = mesh->clusters.vertices[i];
        const velo_vec3 position = position_of(&pose, vertex, mesh->data.positions[vertex]);
        box = velo_box_include(box, velo_mat4_point(*transform, position));
    }
    return box;
}
