/* Telling what moves from what stands still. */
#include "scene/animation/motion.h"
#include "scene/animation/pose.h"
#include "scene/scene.h"

/* Whether a track of this node advances with time. */
static bool is_running(const velo_held_track *track, const velo_node *node)
{
    if (track->animation == VELO_NO_ANIMATION)
        return true;
    while (node && !velo_is_figure(node))
        node = node->parent;
    return node && node->motion->playing == track->animation && node->motion->speed != 0;
}

static bool moves_by_itself(const velo_node *node)
{
    const velo_motion *motion = node->motion;
    for (size_t i = 0; motion && i < motion->tracks.count; i++)
        if (motion->tracks.items[i]->key_count > 1 && is_running(motion->tracks.items[i], node))
            return true;
    return motion && velo_vec3_length(motion->spin) > 0;
}

bool velo_node_moves(const velo_node *node)
{
    /* A vertex shader may move the shape at any time. */
    if (node->kind == VELO_NODE_SHAPE && (node->skin || node->material.vertex_shader))
        return true;
    while (node && !moves_by_itself(node))
        node = node->parent;
    return node != NULL;
}
