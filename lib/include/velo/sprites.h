/* Sprites (billboards): many squares that always face the eye, for particles and for pictures that
 * stand in for models. */
#ifndef VELO_SPRITES_H
#define VELO_SPRITES_H

#include <velo/scene.h>

/* Start from {0}, and give at least a size and a colour. Lengths are in the node's space. */
typedef struct {
    velo_vec3 position; /* of its centre */
    float size;         /* the side of the square, from 0 */
    velo_color color;   /* multiplies the material's, as a vertex's does */

    /* The vector from `position` to a second centre. The square is extended to there, as a trail,
     * with the top of its texture at `position`. */
    velo_vec3 streak;
    float fade; /* 0 to 1: the fraction of its alpha that is lost at the streak's end */

    /* An offset to its uvs, which run from 0 to 1. For an atlas of 4x2 pictures, give the material
     * a uv_scale of 1/4, 1/2. This is then a picture's column and row, from the bottom left. */
    velo_vec2 cell;
} velo_sprite;

/* Adds a last child to `parent`: a shape that holds sprites in place of a mesh, and starts empty.
 * Sprites are never lit, cast no shadow, and ignore the vertex shader, outline and wireframe. For
 * glowing particles, give the material `soft` and VELO_BLEND_ADD. */
VELO_API velo_node *velo_node_add_sprites(velo_node *parent, const velo_material *material,
                                          velo_error *error);

/* Replaces such a node's sprites with a copy of these. It allocates only when the count exceeds any
 * earlier one, so it can be called every frame. On failure the old ones stay. */
VELO_API bool velo_node_set_sprites(velo_node *node, const velo_sprite *sprites, size_t count,
                                    velo_error *error);

/* The node's own sprites, which last until they are replaced. NULL, with a count of 0, if it has
 * none. */
VELO_API const velo_sprite *velo_node_sprites(const velo_node *node, size_t *count);

#endif
