/* The figure, step 1: its skeleton. */
#include "scene/animation/figure.h"

static const struct {
    const char *name;
    velo_figure_bone parent;
    velo_vec3 at;
} joints[BONE_COUNT] = {
    [HIPS] = {"hips", .at = {0, 0.38f, 0}},
    [CHEST] = {"chest", HIPS, {0, 0.47f, 0}},
    [HEAD] = {"head", CHEST, {0, 0.6f, 0}},
    [HOOD] = {"hood", HEAD, {0, 0.86f, -0.05f}},
    [BOBBLE] = {"bobble", HOOD, {0, 0.96f, -0.08f}},

    [SHOULDER] = {"left-shoulder", CHEST, {0.085f, 0.54f, 0}},
    [ELBOW] = {"left-elbow", SHOULDER, {0.15f, 0.46f, 0}},
    [HAND] = {"left-hand", ELBOW, {0.215f, 0.38f, 0}},
    [THIGH] = {"left-thigh", HIPS, {0.062f, 0.35f, 0}},
    [KNEE] = {"left-knee", THIGH, {0.062f, 0.205f, 0}},
    [ANKLE] = {"left-ankle", KNEE, {0.062f, 0.06f, 0}},
    [TOE] = {"left-toe", ANKLE, SHOE_TOE},

    [RIGHT + SHOULDER] = {"right-shoulder", .parent = CHEST},
    [RIGHT + ELBOW] = {"right-elbow", .parent = RIGHT + SHOULDER},
    [RIGHT + HAND] = {"right-hand", .parent = RIGHT + ELBOW},
    [RIGHT + THIGH] = {"right-thigh", .parent = HIPS},
    [RIGHT + KNEE] = {"right-knee", .parent = RIGHT + THIGH},
    [RIGHT + ANKLE] = {"right-ankle", .parent = RIGHT + KNEE},
    [RIGHT + TOE] = {"right-toe", .parent = RIGHT + ANKLE},
};

/* The right side mirrors the left. */
velo_vec3 velo_figure_joint(velo_figure_bone bone)
{
    if (bone <= TOE)
        return joints[bone].at;
    const velo_vec3 left = joints[bone - RIGHT].at;
    return velo_v3(-left.x, left.y, left.z);
}

/* No bone is rotated at rest, so its local matrix is a translation from its parent's joint. */
static bool add_bones(velo_node *figure, velo_node **bones, velo_error *error)
{
    for (velo_figure_bone bone = HIPS; bone < BONE_COUNT; bone++) {
        const velo_figure_bone parent = joints[bone].parent;
        const velo_vec3 from = bone == HIPS ? velo_v3(0, 0, 0) : velo_figure_joint(parent);
        const velo_mat4 local = velo_mat4_translation(velo_vec3_sub(velo_figure_joint(bone), from));
        bones[bone] = velo_node_add_bone(bone == HIPS ? figure : bones[parent], joints[bone].name,
                                         local, error);
        if (!bones[bone])
            return false;
    }
    return true;
}

velo_node *velo_node_add_figure(velo_node *parent, velo_error *error)
{
    velo_node *figure = velo_node_add_group(parent, error);
    velo_node *bones[BONE_COUNT];
    if (figure && velo_node_set_name(figure, "figure", error) && add_bones(figure, bones, error) &&
        velo_figure_add_skin(figure, bones, error) &&
        velo_figure_add_animations(figure, bones, error))
        return figure;
    velo_node_remove(figure);
    return NULL;
}
