/* A skeleton as spheres and lines. They are shapes like any others, so they bend on curved screens
 * and show in mirrors. */
#include "render/frame/frame.h"
#include "scene/scene.h"

static const float line_share = 1.0f / 240; /* a line's width over the picture's height */

/* The joints glow a little, so that they show in shadow too. */
static const velo_material joint_material = {.color = {0.6f, 0.6f, 0.6f, 1},
                                             .emission = {0.35f, 0.35f, 0.35f, 1},
                                             .shading = VELO_SHADING_PHONG,
                                             .shininess = 1,
                                             .opacity = 1,
                                             .line_width = 1};

static bool make_meshes(velo_frame *frame, velo_error *error)
{
    static const velo_vec3 ends[] = {{0, 0, 0}, {1, 0, 0}};
    static const velo_color colors[] = {{1, 0, 0, 1}, {0, 1, 0, 1}};
    const velo_mesh_data line = {
        .primitive = VELO_PRIMITIVE_LINES, .vertex_count = 2, .positions = ends, .colors = colors};
    if (!frame->joint_mesh)
        frame->joint_mesh = velo_mesh_sphere(1, 16, error);
    if (!frame->bone_mesh)
        frame->bone_mesh = velo_mesh_create(&line, error);
    return frame->joint_mesh && frame->bone_mesh;
}

static velo_vec3 joint_of(const velo_frame *frame, const velo_node *bone)
{
    return velo_mat4_point(frame->bones.items[bone->bone.number].combined, velo_v3(0, 0, 0));
}

/* The nearest bone above a node, or NULL. */
static const velo_node *parent_bone(const velo_node *node)
{
    do
        node = node->parent;
    while (node && node->kind != VELO_NODE_BONE);
    return node;
}

/* Returns the length of the longest chain from the joint `above` down through a node. On the way it
 * raises *span to the longest from tip to tip. Unlike the size of a box round the skeleton, that
 * stays the same as the joints bend. */
static float reach(const velo_frame *frame, const velo_node *node, velo_vec3 above, float *span)
{
    const velo_vec3 joint = node->kind == VELO_NODE_BONE ? joint_of(frame, node) : above;
    float longest = 0;
    for (const velo_node *child = node->first_child; child; child = child->next) {
        const float chain = reach(frame, child, joint, span);
        *span = velo_max(*span, longest + chain);
        longest = velo_max(longest, chain);
    }
    return velo_vec3_length(velo_vec3_sub(joint, above)) + longest;
}

static bool add_bone(velo_frame *frame, const velo_node *bone, float radius, velo_error *error)
{
    const velo_vec3 joint = joint_of(frame, bone);
    const velo_mat4 sphere = velo_mat4_mul(velo_mat4_translation(joint),
                                           velo_mat4_scaling(velo_v3(radius, radius, radius)));
    if (!velo_frame_add_marker(frame, bone, frame->joint_mesh, &joint_material, sphere, error))
        return false;
    const velo_node *parent = parent_bone(bone);
    if (!parent)
        return true;

    /* The line's mesh runs along x, so only the first column matters. */
    const velo_vec3 start = joint_of(frame, parent), along = velo_vec3_sub(joint, start);
    const velo_mat4 line = {{{along.x, 0, 0, start.x},
                             {along.y, 0, 0, start.y},
                             {along.z, 0, 0, start.z},
                             {0, 0, 0, 1}}};
    return velo_frame_add_marker(frame, bone, frame->bone_mesh, &frame->bone_material, line, error);
}

/* A sphere's radius over its skeleton's span. A few joints have room for larger spheres. */
static float joint_radius_share(const velo_node *root)
{
    size_t joints = 0;
    for (const velo_node *node = root; node; node = velo_node_walk(node, root))
        joints += node->kind == VELO_NODE_BONE;
    return velo_max(0.1f / joints, 0.011f);
}

static bool add_skeleton(velo_frame *frame, const velo_node *root, velo_error *error)
{
    /* A lone bone has no span, so its own unit of length is taken. */
    float span = 0;
    reach(frame, root, joint_of(frame, root), &span);
    const float unit = velo_mat4_max_scale(&frame->bones.items[root->bone.number].combined);
    const float radius = joint_radius_share(root) * (span > 0 ? span : unit);
    for (const velo_node *node = root; node; node = velo_node_walk(node, root))
        if (node->kind == VELO_NODE_BONE && velo_node_shows(node) &&
            !add_bone(frame, node, radius, error))
            return false;
    return true;
}

bool velo_frame_add_skeletons(velo_frame *frame, const velo_scene *scene, velo_error *error)
{
    if (!make_meshes(frame, error))
        return false;
    frame->bone_material = velo_material_defaults();
    frame->bone_material.line_width = velo_clamp(line_share * frame->settings.height, 1.5f, 256);
    for (size_t i = 0; i < scene->bones.count; i++)
        if (!parent_bone(scene->bones.items[i]) &&
            !add_skeleton(frame, scene->bones.items[i], error))
            return false;
    return true;
}
