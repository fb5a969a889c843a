/* Motion by tracks, spins and animations. A scene holds rules for how things move, and its settings
 * hold a time. Nothing is stepped from frame to frame, so frames can be drawn in any order. Times
 * are in seconds. */
#ifndef VELO_MOTION_H
#define VELO_MOTION_H

#include <velo/scene.h>

/* What a track changes. A value is x, y, z unless it says otherwise. */
typedef enum {
    /* Of any node. Each replaces that part of the node's transform, and leaves the rest. */
    VELO_PROPERTY_AT,
    VELO_PROPERTY_TURN,   /* a quaternion, x, y, z, w; it turns the short way between keys */
    VELO_PROPERTY_ANGLES, /* as in velo_mat4_placement; they can make whole turns between keys */
    VELO_PROPERTY_SCALE,

    /* Of a light. */
    VELO_PROPERTY_POSITION,
    VELO_PROPERTY_DIRECTION, /* it swings at an even speed between keys */
    VELO_PROPERTY_COLOR,     /* red, green, blue */
    VELO_PROPERTY_INTENSITY, /* x alone */

    /* Of the camera. */
    VELO_PROPERTY_EYE,
    VELO_PROPERTY_TARGET,
    VELO_PROPERTY_UP,  /* it swings too */
    VELO_PROPERTY_FOV, /* x alone */
} velo_property;

/* How a value gets to a key from the one before. */
typedef enum {
    VELO_EASE_LINEAR, /* at an even speed */
    VELO_EASE_SMOOTH, /* from rest to rest, by 3t^2 - 2t^3 */
    VELO_EASE_STEP,   /* it waits, and jumps at the key's time */
} velo_ease;

/* A property's value at a time, in seconds. */
typedef struct {
    float time;
    velo_vec4 value;
    velo_ease ease;
} velo_keyframe;

/* One property over time. Start from {0}. Before the first key and after the last, it holds. */
typedef struct {
    velo_property property;
    const velo_keyframe *keys; /* in order of time */
    size_t key_count;
    float period; /* if above 0, the track starts again from time 0 after so long */

    /* If set, the track acts only while the animation of this name plays, and on its clock. It must
     * be an animation of the nearest node, at or above the track's own, that has any. */
    const char *animation;
} velo_track;

/* Copies the track. Of two that act on one property, the later wins. */
VELO_API bool velo_node_add_track(velo_node *node, const velo_track *track, velo_error *error);

/* The same, for the scene's camera. A field of view is in radians. */
VELO_API bool velo_scene_add_camera_track(velo_scene *scene, const velo_track *track,
                                          velo_error *error);

/* Turns a node for ever about an axis of its own. The length of `spin` is radians a second. */
VELO_API bool velo_node_set_spin(velo_node *node, velo_vec3 spin, velo_error *error);

/* ---- Animations, also called clips: named sets of tracks, of which a figure plays one ---- */

/* A clip's name, and its length in seconds. */
typedef struct {
    const char *name;
    float duration;
} velo_animation;

/* Gives a figure an animation, for tracks at and below it to join. The name is copied. The first
 * one plays until another is chosen. */
VELO_API bool velo_node_add_animation(velo_node *figure, velo_animation animation,
                                      velo_error *error);

/* Of the node's own, and not of those below it. */
VELO_API size_t velo_node_animation_count(const velo_node *figure);

/* One of those, from 0. Its name lasts as long as the node. Past the count, the name is NULL. */
VELO_API velo_animation velo_node_animation(const velo_node *figure, size_t index);

/* The animation's clock shows offset + speed x the scene's time. */
typedef struct {
    const char *animation; /* NULL stands for the first */
    float speed;
    float offset; /* in seconds */
    bool loop;    /* if not, the last pose holds */
} velo_playback;

/* The first animation, at speed 1, in a loop. */
VELO_API velo_playback velo_playback_defaults(void);

/* Plays the animation on each figure at or below the node that has it. Fails if none has. */
VELO_API bool velo_node_play(velo_node *node, const velo_playback *playback, velo_error *error);

/* Returns each figure at or below the node to its rest pose. */
VELO_API void velo_node_stop(velo_node *node);

#endif
