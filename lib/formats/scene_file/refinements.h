/* The key subdivide. Shapes that shared a mesh before it share one after it too. */
#ifndef VELO_FORMATS_REFINEMENTS_H
#define VELO_FORMATS_REFINEMENTS_H

#include "formats/names.h"
#include "scene/animation/skin.h"

typedef struct {
    velo_mesh *coarse, *fine;
    velo_skin_weights *coarse_weights, *fine_weights; /* or NULL */
} velo_refinement;

/* Start from {0}. */
typedef struct {
    velo_names names;
    VELO_ARRAY(velo_refinement) all;
} velo_refinements;

bool velo_refine_shape(velo_refinements *known, velo_node *shape, int times, velo_error *error);
void velo_refinements_free(velo_refinements *known);

#endif
