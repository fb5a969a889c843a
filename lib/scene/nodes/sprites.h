/* How a node stores its sprites. */
#ifndef VELO_SCENE_NODES_SPRITES_H
#define VELO_SCENE_NODES_SPRITES_H

#include "base/memory.h"
#include "scene/mesh/mesh.h"

#include <velo/sprites.h>

enum { VELO_SPRITE_CLUSTER_SIZE = 32 };

/* Nearby sprites are grouped in clusters, as a mesh's triangles are, so that one test on a
 * cluster's bounding sphere can cull all its members. */
typedef struct {
    velo_sphere sphere;
    int count;
    uint32_t members[VELO_SPRITE_CLUSTER_SIZE];
    velo_sphere member_spheres[VELO_SPRITE_CLUSTER_SIZE]; /* zero after the last */
} velo_sprite_cluster;

typedef struct velo_sprites {
    VELO_ARRAY(velo_sprite) all;

    /* An empty mesh, which only holds the sprites' bounding box, sphere and translucency. */
    velo_mesh hull;

    VELO_ARRAY(velo_sprite_cluster) clusters;
    VELO_ARRAY(uint64_t) keys; /* room to sort in */
} velo_sprites;

void velo_sprites_free(velo_sprites *sprites);

/* Its messages name values as scene files do, like the checks in scene.h. */
bool velo_check_sprite(const velo_sprite *sprite, velo_error *error);

/* sprite_clusters.c. The first reserves room for `count` sprites, so the second cannot fail. */
bool velo_sprite_clusters_reserve(velo_sprites *sprites, size_t count, velo_error *error);
void velo_sprite_clusters_build(velo_sprites *sprites);

/* The box that the sprites stay within after a transform, whichever way they face. */
velo_box velo_sprites_bounds(const velo_sprites *sprites, const velo_mat4 *transform);

/* The distance from a sprite's centre to a corner, over its size: half a square's diagonal. */
#define VELO_SPRITE_RADIUS 0.70711f

static inline velo_box velo_box_around_streak(velo_vec3 head, velo_vec3 tail, float reach)
{
    const velo_box ends = velo_box_include((velo_box){head, head}, tail);
    const velo_vec3 margin = {reach, reach, reach};
    return (velo_box){velo_vec3_sub(ends.low, margin), velo_vec3_add(ends.high, margin)};
}

static inline velo_box velo_sprite_box(const velo_sprite *sprite)
{
    return velo_box_around_streak(sprite->position, velo_vec3_add(sprite->position, sprite->streak),
                                  VELO_SPRITE_RADIUS * sprite->size);
}

static inline velo_sphere velo_sprite_sphere(const velo_sprite *sprite)
{
    return (velo_sphere){velo_vec3_add(sprite->position, velo_vec3_scale(sprite->streak, 0.5f)),
                         velo_vec3_length(sprite->streak) / 2 + VELO_SPRITE_RADIUS * sprite->size};
}

#endif
