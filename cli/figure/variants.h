/* The scenes that a figure compares. */
#ifndef CLI_FIGURE_VARIANTS_H
#define CLI_FIGURE_VARIANTS_H

#include "figure/figure.h"

/* The scene with one more statement. Free it with velo_scene_free. */
velo_scene *load_variant(const figure_request *request, const char *statement, velo_error *error);

/* If both cameras are automatic, puts the variant's where the first's is, in a pane of this size.
 */
bool share_camera(velo_scene *variant, velo_scene *first, int width, int height, velo_error *error);

/* The variant's copy of a node of the first scene, or NULL. */
const velo_node *counterpart(velo_scene *variant, const velo_node *node);

#endif
