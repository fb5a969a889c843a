/* The motion of nodes and of the camera: their tracks and spins, and how long these last. */
#include "scene/animation/motion.h"

#include "base/error.h"
#include "scene/scene.h"

velo_motion *velo_motion_of(velo_node *node, velo_error *error)
{
    if (!node->motion && (node->motion = velo_allocate(1, sizeof *node->motion, error))) {
        node->motion->speed = 1;
        node->motion->loop = true;
    }
    return node->motion;
}

void velo_motion_free(velo_motion *motion)
{
    if (!motion)
        return;
    for (size_t i = 0; i < motion->tracks.count; i++)
        velo_track_release(motion->tracks.items[i]);
    for (size_t i = 0; i < motion->animations.count; i++)
        free(motion->animations.items[i].name);
    free(motion->tracks.items);
    free(motion->animations.items);
    free(motion);
}

bool velo_motion_copy(velo_node *to, const velo_node *from, bool in_figure, velo_error *error)
{
    const velo_motion *original = from->motion;
    if (!original)
        return true;
    velo_motion *copy = velo_motion_of(to, error);
    if (!copy)
        return false;
    *copy = (velo_motion){.spin = original->spin,
                          .playing = original->playing,
                          .speed = original->speed,
                          .offset = original->offset,
                          .loop = original->loop};
    for (size_t i = 0; i < original->animations.count; i++)
        if (!velo_append_animation(copy, velo_node_animation(from, i), error))
            return false;
    for (size_t i = 0; i < original->tracks.count; i++) {
        velo_held_track *track = original->tracks.items[i];
        if (track->animation != VELO_NO_ANIMATION && !in_figure)
            continue;
        if (!velo_array_push(&copy->tracks, track, error))
            return false;
        atomic_fetch_add(&track->holders, 1);
    }
    return true;
}

/* Takes over the caller's reference to the track, and releases it on failure. */
static bool keep_track(velo_motion *motion, velo_held_track *track, velo_error *error)
{
    if (motion && velo_array_push(&motion->tracks, track, error))
        return true;
    velo_track_release(track);
    return false;
}

static bool check_node_has(const velo_node *node, velo_property property, velo_error *error)
{
    const velo_property last =
        node->kind == VELO_NODE_LIGHT ? VELO_PROPERTY_INTENSITY : VELO_PROPERTY_SCALE;
    return property <= last ||
           velo_fail(error, VELO_ERROR_INVALID, "only %s has a track of '%s'",
                     property <= VELO_PROPERTY_INTENSITY ? "a light" : "the camera",
                     velo_property_name(property));
}

static bool find_animation_above(const velo_node *node, const char *name, int *number,
                                 velo_error *error)
{
    while (node && !velo_is_figure(node))
        node = node->parent;
    *number = node ? velo_find_animation(node, name) : VELO_NO_ANIMATION;
    return *number != VELO_NO_ANIMATION ||
           velo_fail(error, VELO_ERROR_INVALID,
                     "the track's figure has no animation '%.200s'; add the animation first", name);
}

bool velo_node_add_track(velo_node *node, const velo_track *track, velo_error *error)
{
    int animation = VELO_NO_ANIMATION;
    if (!velo_require(node, error) || !velo_require(track, error) ||
        !velo_check_range("property", track->property, 0, VELO_PROPERTY_FOV, error) ||
        !check_node_has(node, track->property, error) ||
        (track->animation && !find_animation_above(node, track->animation, &animation, error)))
        return false;
    velo_held_track *held = velo_track_create(track, animation, error);
    return held && keep_track(velo_motion_of(node, error), held, error);
}

bool velo_scene_add_camera_track(velo_scene *scene, const velo_track *track, velo_error *error)
{
    if (!velo_require(scene, error) || !velo_require(track, error))
        return false;
    if (track->property < VELO_PROPERTY_EYE || track->animation)
        return velo_fail(error, VELO_ERROR_INVALID,
                         "the camera's tracks are of its eye, target, up or fov, and belong to no "
                         "animation");
    velo_held_track *held = velo_track_create(track, VELO_NO_ANIMATION, error);
    if (held && !scene->camera_motion)
        scene->camera_motion = velo_allocate(1, sizeof *scene->camera_motion, error);
    return held && keep_track(scene->camera_motion, held, error);
}

bool velo_node_set_spin(velo_node *node, velo_vec3 spin, velo_error *error)
{
    if (!velo_require(node, error) || !velo_check_finite("spin", spin, error) ||
        !velo_motion_of(node, error))
        return false;
    node->motion->spin = spin;
    return true;
}
