/* All that stands still during a round. */
#ifndef WALK_SCENERY_H
#define WALK_SCENERY_H

#include "walk/maze.h"

#include <velo/velo.h>

/* `textures` has one for each kind of tile. Returns the group that holds it all. */
velo_node *add_scenery(velo_node *parent, const maze *plan, velo_texture *const *textures,
                       velo_error *error);

/* A tetrahedron with its square corner at the origin, in the colour of that index. */
velo_node *add_tetrahedron(velo_node *parent, int index, velo_error *error);

/* velo's shapes and its figure have y up and face +z. This stands one up in our world. */
velo_mat4 stand_at(velo_vec3 place, velo_vec3 facing, float scale);

#endif
