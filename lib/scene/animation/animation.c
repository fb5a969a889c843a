/* Animation clips: adding them to a node, and choosing the one to play. */
#include "base/error.h"
#include "scene/animation/motion.h"
#include "scene/scene.h"

#include <float.h>
#include <stdio.h>
#include <string.h>
#include <velo/limits.h>

size_t velo_node_animation_count(const velo_node *rig)
{
    return rig && rig->motion ? rig->motion->animations.count : 0;
}

velo_animation velo_node_animation(const velo_node *rig, size_t index)
{
    if (index >= velo_node_animation_count(rig))
        return (velo_animation){0};
    const velo_held_animation *held = &rig->motion->animations.items[index];
    return (velo_animation){held->name, held->duration};
}

bool velo_is_rig(const velo_node *node)
{
    return velo_node_animation_count(node) > 0;
}

int velo_find_animation(const velo_node *rig, const char *name)
{
    for (size_t i = 0; i < velo_node_animation_count(rig); i++)
        if (!name || strcmp(rig->motion->animations.items[i].name, name) == 0)
            return (int)i;
    return VELO_NO_ANIMATION;
}

bool velo_append_animation(velo_motion *motion, velo_animation animation, velo_error *error)
{
    const velo_held_animation held = {velo_copy_string(animation.name, error), animation.duration};
    if (held.name && velo_array_push(&motion->animations, held, error))
        return true;
    free(held.name);
    return false;
}

bool velo_node_add_animation(velo_node *rig, velo_animation animation, velo_error *error)
{
    if (!velo_require(rig, error) || !velo_require(animation.name, error) ||
        !velo_check_range("duration", animation.duration, 0, FLT_MAX, error))
        return false;
    if (velo_node_animation_count(rig) == VELO_MAX_ANIMATIONS)
        return velo_fail(error, VELO_ERROR_LIMIT, "a node is past the limit of %d animations",
                         VELO_MAX_ANIMATIONS);
    if (velo_find_animation(rig, animation.name) != VELO_NO_ANIMATION)
        return velo_fail(error, VELO_ERROR_INVALID,
                         "the node already has an animation '%.200s'; choose another name",
                         animation.name);
    return velo_motion_of(rig, error) && velo_append_animation(rig->motion, animation, error);
}

velo_playback velo_playback_defaults(void)
{
    return (velo_playback){.speed = 1, .loop = true};
}

static bool fail_with_choices(const velo_node *top, const char *name, velo_error *error)
{
    const velo_node *rig = top;
    while (rig && !velo_is_rig(rig))
        rig = velo_node_walk(rig, top);
    if (!rig)
        return velo_fail(error, VELO_ERROR_INVALID, "there are no animations here to play");

    char choices[600] = "";
    size_t length = 0;
    for (size_t i = 0; i < velo_node_animation_count(rig) && length < sizeof choices; i++)
        length += (size_t)snprintf(choices + length, sizeof choices - length, "%s'%s'",
                                   i ? ", " : "", velo_node_animation(rig, i).name);
    return velo_fail(error, VELO_ERROR_INVALID, "there is no animation '%.200s'; choose from %s",
                     name, choices);
}

bool velo_node_play(velo_node *node, const velo_playback *playback, velo_error *error)
{
    const velo_playback chosen = playback ? *playback : velo_playback_defaults();
    if (!velo_require(node, error) ||
        !velo_check_range("speed", chosen.speed, -FLT_MAX, FLT_MAX, error) ||
        !velo_check_range("offset", chosen.offset, -FLT_MAX, FLT_MAX, error))
        return false;
    bool found = false;
    for (velo_node *each = node; each; each = velo_node_walk(each, node)) {
        const int number = velo_find_animation(each, chosen.animation);
        if (number == VELO_NO_ANIMATION)
            continue;
        found = true;
        each->motion->playing = number;
        each->motion->speed = chosen.speed;
        each->motion->offset = chosen.offset;
        each->motion->loop = chosen.loop;
    }
    return found || fail_with_choices(node, chosen.animation, error);
}

void velo_node_stop(velo_node *node)
{
    for (velo_node *each = node; each; each = velo_node_walk(each, node))
        if (velo_is_rig(each))
            each->motion->playing = VELO_NO_ANIMATION;
}
