#include "formats/scene_file/refinements.h"

#include "scene/mesh/mesh.h"
#include "scene/mesh/subdivide.h"
#include "scene/scene.h"

#include <stdio.h>

/* The originals are known by their addresses, and are held so that no other can take those. */
static bool add_refinement(velo_refinements *known, const velo_node *shape, int times,
                           velo_error *error)
{
    if (!velo_array_push(&known->all, (velo_refinement){.coarse = shape->mesh}, error))
        return false;
    velo_refinement *added = &known->all.items[known->all.count - 1];
    velo_mesh_hold(shape->mesh);
    velo_midpoints midpoints = {0};
    added->fine = velo_subdivide(shape->mesh, times, &midpoints, error);
    if (added->fine && shape->skin) {
        added->coarse_weights = shape->skin->weights;
        atomic_fetch_add(&added->coarse_weights->references, 1);
        added->fine_weights = velo_subdivide_weights(shape, &midpoints, error);
    }
    free(midpoints.items);
    return added->fine && (!shape->skin || added->fine_weights);
}

bool velo_refine_shape(velo_refinements *known, velo_node *shape, int times, velo_error *error)
{
    if (times == 0)
        return true;
    char name[96];
    snprintf(name, sizeof name, "%p %p %d", (void *)shape->mesh,
             shape->skin ? (void *)shape->skin->weights : NULL, times);
    size_t number;
    if (!velo_names_number(&known->names, name, &number, error) ||
        (number == known->all.count && !add_refinement(known, shape, times, error)))
        return false;
    const velo_refinement *found = &known->all.items[number];
    return velo_node_refine(shape, found->fine, found->fine_weights, error);
}

void velo_refinements_free(velo_refinements *known)
{
    for (size_t i = 0; i < known->all.count; i++) {
        const velo_refinement *each = &known->all.items[i];
        velo_mesh_release(each->coarse);
        velo_mesh_release(each->fine);
        velo_weights_release(each->coarse_weights);
        velo_weights_release(each->fine_weights);
    }
    free(known->all.items);
    velo_names_free(&known->names);
}
