/* Subdividing a skinned shape. A midpoint's bone weights are the mean of those at its two ends. */
#include "scene/mesh/mesh.h"
#include "scene/mesh/subdivide.h"
#include "scene/scene.h"

#include <string.h>

typedef VELO_ARRAY(velo_influence) influence_list;

/* Adds half of an influence to the newest vertex, whose influences begin at `start`. */
static bool add_half(influence_list *influences, size_t start, velo_influence influence,
                     velo_error *error)
{
    influence.weight /= 2;
    for (size_t i = start; i < influences->count; i++)
        if (influences->items[i].bone == influence.bone) {
            influences->items[i].weight += influence.weight;
            return true;
        }
    return velo_array_push(influences, influence, error);
}

/* An end without influences does not move, so it counts as following the spare NULL bone. */
static bool add_end(influence_list *influences, size_t start, const size_t *range,
                    uint32_t null_bone, velo_error *error)
{
    for (size_t i = range[0]; i < range[1]; i++)
        if (!add_half(influences, start, influences->items[i], error))
            return false;
    return range[0] < range[1] ||
           add_half(influences, start, (velo_influence){null_bone, 1}, error);
}

static bool fill_influences(velo_skin_weights *fine, const velo_node *shape,
                            const velo_midpoints *midpoints, velo_error *error)
{
    const velo_skin_weights *coarse = shape->skin->weights;
    const size_t old = shape->mesh->data.vertex_count;
    const uint32_t null_bone = (uint32_t)shape->skin->bone_count;
    size_t *first = fine->first_influence;
    memcpy(first, coarse->first_influence, (old + 1) * sizeof *first);

    influence_list influences = {velo_allocate(first[old], sizeof(velo_influence), error),
                                 first[old], first[old]};
    if (!influences.items)
        return false;
    memcpy(influences.items, coarse->influences, influences.count * sizeof(velo_influence));
    bool done = true;
    for (size_t i = 0; done && i < midpoints->count; i++) {
        const size_t start = influences.count;
        done = add_end(&influences, start, first + midpoints->items[i].a, null_bone, error) &&
               add_end(&influences, start, first + midpoints->items[i].b, null_bone, error);
        first[old + i + 1] = influences.count;
    }
    fine->influences = influences.items;
    return done;
}

velo_skin_weights *velo_subdivide_weights(const velo_node *shape, const velo_midpoints *midpoints,
                                          velo_error *error)
{
    const size_t bones = shape->skin->bone_count;
    const size_t vertices = shape->mesh->data.vertex_count + midpoints->count;
    velo_skin_weights *fine = velo_allocate(1, sizeof *fine, error);
    if (!fine)
        return NULL;
    atomic_init(&fine->references, 1);
    fine->offsets = velo_allocate(bones + 1, sizeof *fine->offsets, error);
    fine->first_influence = velo_allocate(vertices + 1, sizeof *fine->first_influence, error);
    if (!fine->offsets || !fine->first_influence ||
        !fill_influences(fine, shape, midpoints, error)) {
        velo_weights_release(fine);
        return NULL;
    }
    memcpy(fine->offsets, shape->skin->weights->offsets, bones * sizeof *fine->offsets);
    fine->offsets[bones] = velo_mat4_identity();
    return fine;
}

static bool rebind(velo_node *shape, velo_skin_weights *weights, velo_error *error)
{
    const size_t count = shape->skin->bone_count;
    velo_node **bones = velo_allocate(count, sizeof(velo_node *), error);
    if (!bones)
        return false;
    memcpy(bones, shape->skin->bones, count * sizeof(velo_node *));
    const bool done = velo_bind(shape, weights, count + 1, error);
    for (size_t i = 0; done && i < count; i++)
        velo_skin_set_bone(shape->skin, i, bones[i]);
    free(bones);
    return done;
}

bool velo_node_refine(velo_node *shape, velo_mesh *mesh, velo_skin_weights *weights,
                      velo_error *error)
{
    if (shape->skin && !rebind(shape, weights, error))
        return false;
    velo_mesh_hold(mesh);
    velo_mesh_release(shape->mesh);
    shape->mesh = mesh;
    return true;
}
