/* Setting a shape's skin: checking the bone weights, sorting them and normalising them. */
#include "scene/animation/skin.h"

#include "base/error.h"
#include "scene/animation/pose.h"
#include "scene/mesh/mesh.h"
#include "scene/scene.h"

#include <float.h>

void velo_weights_release(velo_skin_weights *weights)
{
    if (!weights || atomic_fetch_sub(&weights->references, 1) != 1)
        return;
    free(weights->offsets);
    free(weights->first_influence);
    free(weights->influences);
    free(weights);
}

/* A counting sort. Each vertex's entry first marks the end of its influences, and then moves back
 * to their start as they are filled in. */
static void sort_by_vertex(velo_skin_weights *to, const velo_skin *skin, size_t vertex_count)
{
    for (size_t i = 0; i < skin->weight_count; i++)
        to->first_influence[skin->weights[i].vertex] += skin->weights[i].weight > 0;
    for (size_t vertex = 0; vertex < vertex_count; vertex++)
        to->first_influence[vertex + 1] += to->first_influence[vertex];
    for (size_t i = 0; i < skin->weight_count; i++) {
        const velo_bone_weight given = skin->weights[i];
        if (given.weight > 0)
            to->influences[--to->first_influence[given.vertex]] =
                (velo_influence){given.bone, given.weight};
    }
}

static void normalize_weights(velo_influence *influences, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += influences[i].weight;
    for (size_t i = 0; i < count; i++)
        influences[i].weight = (float)(influences[i].weight / sum);
}

static bool find_offset(velo_mat4 *offset, const velo_node *shape, const velo_node *bone,
                        velo_error *error)
{
    velo_mat4 world_to_bone;
    if (!velo_mat4_inverse(velo_rest_to_world(bone), &world_to_bone))
        return velo_fail(error, VELO_ERROR_INVALID,
                         "bone '%.200s' rests with a scale of 0, so no skin can be bound to it",
                         velo_node_name(bone));
    *offset = velo_mat4_mul(world_to_bone, velo_rest_to_world(shape));
    return true;
}

static bool fill_weights(velo_skin_weights *weights, const velo_node *shape, const velo_skin *skin,
                         velo_error *error)
{
    const size_t vertex_count = shape->mesh->data.vertex_count;
    weights->offsets = velo_allocate(skin->bone_count, sizeof *weights->offsets, error);
    weights->first_influence =
        velo_allocate(vertex_count + 1, sizeof *weights->first_influence, error);
    weights->influences = velo_allocate(skin->weight_count, sizeof *weights->influences, error);
    if (!weights->offsets || !weights->first_influence || !weights->influences)
        return false;
    for (size_t i = 0; i < skin->bone_count; i++) {
        if (skin->offsets)
            weights->offsets[i] = skin->offsets[i];
        else if (!find_offset(&weights->offsets[i], shape, skin->bones[i], error))
            return false;
    }
    sort_by_vertex(weights, skin, vertex_count);
    for (const size_t *first = weights->first_influence;
         first < weights->first_influence + vertex_count; first++)
        normalize_weights(weights->influences + first[0], first[1] - first[0]);
    return true;
}

static bool check_skin(const velo_node *shape, const velo_skin *skin, velo_error *error)
{
    if (!shape->mesh)
        return velo_fail(error, VELO_ERROR_INVALID, "only a shape can have a skin");
    if (!skin->bones || !skin->weights || skin->bone_count == 0)
        return velo_fail(error, VELO_ERROR_INVALID, "a skin needs bones and weights");
    for (size_t i = 0; i < skin->bone_count; i++)
        if (!velo_node_is_bone(skin->bones[i]) || skin->bones[i]->scene != shape->scene)
            return velo_fail(error, VELO_ERROR_INVALID,
                             "bone %zu of the skin is no bone of the shape's scene", i);
    const double last_vertex = (double)shape->mesh->data.vertex_count - 1;
    for (const velo_bone_weight *w = skin->weights; w < skin->weights + skin->weight_count; w++)
        if (!velo_check_range("vertex", w->vertex, 0, last_vertex, error) ||
            !velo_check_range("bone", w->bone, 0, (double)skin->bone_count - 1, error) ||
            !velo_check_range("weight", w->weight, 0, FLT_MAX, error))
            return false;
    return true;
}

bool velo_node_set_skin(velo_node *shape, const velo_skin *skin, velo_error *error)
{
    if (!velo_require(shape, error) || !velo_require(skin, error) ||
        !check_skin(shape, skin, error))
        return false;
    velo_skin_weights *weights = velo_allocate(1, sizeof *weights, error);
    if (!weights)
        return false;
    atomic_init(&weights->references, 1);
    const bool done = fill_weights(weights, shape, skin, error) &&
                      velo_bind(shape, weights, skin->bone_count, error);
    velo_weights_release(weights);
    for (size_t i = 0; done && i < skin->bone_count; i++)
        velo_skin_set_bone(shape->skin, i, skin->bones[i]);
    return done;
}
