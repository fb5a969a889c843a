/* How long it takes to see all of a scene's motion. */
#include "scene/animation/motion.h"
#include "scene/animation/pose.h"
#include "scene/scene.h"

static double duration_of(const velo_motion *motion)
{
    if (!motion)
        return 0;
    const double spin = velo_vec3_length(motion->spin);
    double longest = spin > 0 ? 2 * VELO_PI / spin : 0;
    if (motion->animations.count > 0 && motion->playing != VELO_NO_ANIMATION && motion->speed != 0)
        longest = fmax(longest,
                       motion->animations.items[motion->playing].duration / fabsf(motion->speed));
    for (size_t i = 0; i < motion->tracks.count; i++) {
        const velo_held_track *track = motion->tracks.items[i];
        if (track->animation == VELO_NO_ANIMATION)
            longest = fmax(longest, track->period > 0 ? track->period
                                                      : track->keys[track->key_count - 1].time);
    }
    return longest;
}

double velo_scene_duration(const velo_scene *scene)
{
    double longest = duration_of(scene->camera_motion);
    for (const velo_node *node = &scene->root; node; node = velo_node_walk(node, &scene->root))
        longest = fmax(longest, duration_of(node->motion));
    return longest;
}
