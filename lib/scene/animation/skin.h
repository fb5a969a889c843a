/* What ties a shape to bones. */
#ifndef VELO_SCENE_ANIMATION_SKIN_H
#define VELO_SCENE_ANIMATION_SKIN_H

#include <stdatomic.h>
#include <velo/skeleton.h>

typedef struct {
    uint32_t bone; /* among the skin's */
    float weight;
} velo_pull;

/* It never changes, so all the copies of a figure share it. */
typedef struct {
    atomic_int holders;
    velo_mat4 *offsets;
    size_t *first_pull; /* those of vertex i run from first_pull[i] to first_pull[i + 1] */
    velo_pull *pulls;
} velo_skin_weights;

typedef struct velo_binding {
    velo_skin_weights *weights;
    size_t bone_count;
    velo_node *bones[]; /* NULL where one has gone */
} velo_binding;

/* Makes a group into a bone. */
bool velo_node_make_bone(velo_node *group, velo_error *error);

void velo_weights_release(velo_skin_weights *weights);

/* Gives a shape a new skin, whose bones are yet to be tied to it one by one. */
bool velo_bind(velo_node *shape, velo_skin_weights *weights, size_t bone_count, velo_error *error);
void velo_tie(velo_binding *skin, size_t i, velo_node *bone);

/* For a bone that is about to be freed. */
void velo_forget_bone(velo_node *bone);

/* Unties all that is at or below `top` from all that is not, in both directions. */
void velo_untie(velo_node *top);

/* Gives the shapes in a fresh copy the skins of their originals, tied to the copied bones. */
bool velo_copy_skins(velo_node *copy, const velo_node *original, velo_error *error);

/* ---- Skinning ---- */

/* What one bone does to the vertices that follow it, in the mesh's own space. */
typedef struct {
    velo_mat4 points;
    velo_mat3 normals;
} velo_bone_move;

/* Takes all the scene's bones, and gives a move for each of the skin's. */
void velo_bone_moves(const velo_binding *skin, const velo_posed_bone *posed,
                     velo_mat4 shape_to_world, velo_bone_move *moves);

/* The position and the normal of vertex i, as the weighted mean of where each bone takes them. */
velo_vertex velo_skin_vertex(const velo_skin_weights *weights, const velo_bone_move *moves,
                             size_t i, velo_vertex rest);

/* The box round a shape as its bones hold it at rest, after a transform. */
velo_box velo_skin_bounds(const velo_node *shape, const velo_mat4 *transform);

#endif
