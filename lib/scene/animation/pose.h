/* Where things are at one time. Nothing here changes the scene. */
#ifndef VELO_SCENE_ANIMATION_POSE_H
#define VELO_SCENE_ANIMATION_POSE_H

#include <velo/skeleton.h>

/* A node at one time: all that its children need to know of it. */
typedef struct {
    velo_mat4 local;
    velo_mat4 to_world; /* the combined matrix */
    double time;
    int animation; /* what the node's figure is playing, or VELO_NO_ANIMATION */
    double animation_time;
} velo_pose;

/* What stands in for the parent of the root. */
velo_pose velo_pose_start(double time);

velo_pose velo_pose_of(const velo_node *node, const velo_pose *parent);

/* Poses each bone, in the order of the scene's list. */
void velo_pose_bones(const velo_scene *scene, double time, velo_posed_bone *bones);

/* The combined matrix with nothing in motion. */
velo_mat4 velo_rest_to_world(const velo_node *node);

/* Still in the node's own space. */
velo_light velo_light_at(const velo_node *node, const velo_pose *pose);

velo_camera velo_camera_at(const velo_scene *scene, double time);

/* Whether a shape or a light may be different at another time. */
bool velo_node_moves(const velo_node *node);

/* The time by which all that moves has been through its motion once. */
double velo_scene_duration(const velo_scene *scene);

#endif
