/* Subdividing a skinned shape. A midpoint's bone weights are the mean of those at its two ends. */
#include "scene/mesh/mesh.h"
#include "scene/mesh/subdivide.h"
#include "scene/scene.h"

#include <string.h>

typedef VELO_ARRAY(velo_pull) pull_list;

/* Adds half of an influence to the newest vertex, whose influences begin at `start`. */
static bool add_half(pull_list *pulls, size_t start, velo_pull pull, velo_error *error)
{
    pull.weight /= 2;
    for (size_t i = start; i < pulls->count; i++)
        if (pulls->items[i].bone == pull.bone) {
            pulls->items[i].weight += pull.weight;
            return true;
        }
    return velo_array_push(pulls, pull, error);
}

/* An end without influences does not move, so it counts as following the spare NULL bone. */
static bool add_end(pull_list *pulls, size_t start, const size_t *range, uint32_t untied,
                    velo_error *error)
{
    for (size_t i = range[0]; i < range[1]; i++)
        if (!add_half(pulls, start, pulls->items[i], error))
            return false;
    return range[0] < range[1] || add_half(pulls, start, (velo_pull){untied, 1}, error);
}

static bool fill_pulls(velo_skin_weights *fine, const velo_node *shape,
                       const velo_midpoints *midpoints, velo_error *error)
{
    const velo_skin_weights *coarse = shape->skin->weights;
    const size_t old = shape->mesh->data.vertex_count;
    const uint32_t untied = (uint32_t)shape->skin->bone_count;
    size_t *first = fine->first_pull;
    memcpy(first, coarse->first_pull, (old + 1) * sizeof *first);

    pull_list pulls = {velo_allocate(first[old], sizeof(velo_pull), error), first[old], first[old]};
    if (!pulls.items)
        return false;
    memcpy(pulls.items, coarse->pulls, pulls.count * sizeof(velo_pull));
    bool done = true;
    for (size_t i = 0; done && i < midpoints->count; i++) {
        const size_t start = pulls.count;
        done = add_end(&pulls, start, first + midpoints->items[i].a, untied, error) &&
               add_end(&pulls, start, first + midpoints->items[i].b, untied, error);
        first[old + i + 1] = pulls.count;
    }
    fine->pulls = pulls.items;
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
    atomic_init(&fine->holders, 1);
    fine->offsets = velo_allocate(bones + 1, sizeof *fine->offsets, error);
    fine->first_pull = velo_allocate(vertices + 1, sizeof *fine->first_pull, error);
    if (!fine->offsets || !fine->first_pull || !fill_pulls(fine, shape, midpoints, error)) {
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
        velo_tie(shape->skin, i, bones[i]);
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
