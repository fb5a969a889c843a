/* The built-in figure, which is also the worked example of rigging by hand. It takes three steps,
 * with nothing but the public functions of skeleton.h and motion.h:
 *
 *     figure.c          puts a bone at each joint
 *     figure_skin.c     makes meshes round them, and says which bones each vertex follows
 *     figure_motion.c   poses the bones, and records the poses as keyframes
 *
 * It faces +z, so its left is +x. */
#ifndef VELO_SCENE_ANIMATION_FIGURE_H
#define VELO_SCENE_ANIMATION_FIGURE_H

#include <velo/skeleton.h>

/* Parents come first, and the bones of a limb follow each other. */
typedef enum {
    HIPS,
    CHEST,
    HEAD,
    HOOD,
    BOBBLE,

    SHOULDER, /* These are on the left. */
    ELBOW,
    HAND,
    THIGH,
    KNEE,
    ANKLE,
    TOE,

    RIGHT = TOE - BOBBLE, /* Add it to a left bone, as in RIGHT + KNEE. */
    BONE_COUNT = RIGHT + TOE + 1,
} velo_figure_bone;

/* A shoe is two spheres and the cone between them, so it can roll on either sphere. Both touch the
 * floor at rest. The toe's joint is the centre of the front one. */
#define SHOE_HEEL              \
    {                          \
        0.062f, 0.04f, -0.012f \
    }
#define SHOE_TOE               \
    {                          \
        0.062f, 0.047f, 0.065f \
    }

/* Where a joint is at rest, in the figure's space. */
velo_vec3 velo_figure_joint(velo_figure_bone bone);

bool velo_figure_add_skin(velo_node *figure, velo_node *const *bones, velo_error *error);
bool velo_figure_add_animations(velo_node *figure, velo_node *const *bones, velo_error *error);

#endif
