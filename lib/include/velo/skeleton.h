/* Bones, skins and the built-in figure. A bone is a node: velo_node_transform is its local matrix
 * at rest, velo_node_world_transform is its combined matrix, motion.h moves it, a shape below it is
 * carried along, and velo_node_remove frees it with all that is below it. */
#ifndef VELO_SKELETON_H
#define VELO_SKELETON_H

#include <velo/scene.h>

/* Adds a bone as the last child of `parent`. Its joint is at the origin of its own space. */
VELO_API velo_node *velo_node_add_bone(velo_node *parent, const char *name, velo_mat4 local,
                                       velo_error *error);

/* Whether velo_node_add_bone, or a model's skeleton, made it. */
VELO_API bool velo_node_is_bone(const velo_node *node);

/* A bone's matrices at one time. Each frame copies its skeletons into trees of these. */
typedef struct velo_posed_bone {
    velo_mat4 local;                                    /* from the bone's space to its parent's */
    velo_mat4 combined;                                 /* from the bone's space to the world */
    struct velo_posed_bone *first_child, *next_sibling; /* or NULL */
} velo_posed_bone;

/* Forward kinematics: computes the combined matrix of a bone and of all below it, but not of its
 * siblings. Like the functions of stages.h it checks nothing, so the bone must not be NULL. */
VELO_API void velo_combine_bones(velo_posed_bone *bone, velo_mat4 parent_combined);

/* How strongly one vertex follows one bone. */
typedef struct {
    uint32_t vertex, bone; /* indices into the mesh's vertices and the skin's bones */
    float weight;          /* from 0 */
} velo_bone_weight;

/* How a mesh follows its bones. Start from {0}. */
typedef struct {
    velo_node *const *bones;
    size_t bone_count;

    /* The inverse bind matrices: for each bone, from the mesh's space to the bone's, in the pose
     * that the mesh was made in. If this is NULL, the bones' present rest pose is used. */
    const velo_mat4 *offsets;

    /* The weights may come in any order, with any number per vertex. Those of each vertex are
     * scaled to sum to 1. A vertex that has none moves only with its shape. */
    const velo_bone_weight *weights;
    size_t weight_count;
} velo_skin;

/* Makes a shape deform with bones of its scene, by linear blend skinning. The arrays are copied. If
 * a bone is later removed, or left behind by a copy to another scene, it stops acting. */
VELO_API bool velo_node_set_skin(velo_node *shape, const velo_skin *skin, velo_error *error);

/* Adds the built-in figure, which is 1 tall, stands on the origin and faces +z. Its animations are
 * "walk", "stand" and "wave". Its shape "suit" has the colour of its material, and its shape "trim"
 * has colours of its own. For a crowd, copy one: the copies share its meshes and keys. */
VELO_API velo_node *velo_node_add_figure(velo_node *parent, velo_error *error);

/* The figure walks on the spot. At this speed, in units a second, its feet do not slide. */
#define VELO_FIGURE_SPEED 0.5f

#endif
