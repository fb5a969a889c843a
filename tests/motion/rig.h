/* A two-bone arm and short ways to move things, for the suites of this area. */
#ifndef TESTS_MOTION_RIG_H
#define TESTS_MOTION_RIG_H

#include "support/props.h"

#define UPPER_LENGTH 3.0F
#define LOWER_LENGTH 2.0F

/* At rest it lies along +x, with the shoulder at the figure's origin. */
typedef struct {
    velo_node *figure, *shoulder, *elbow, *hand;
    velo_node *sleeve;
} arm;

/* The sleeve is a strip in the plane z = 0, from y = -0.5 to 0.5. Its vertices come in pairs, at
 * the shoulder, the elbow and the hand. The pair at the elbow follows both bones equally. */
enum { SLEEVE_VERTICES = 6 };
extern const velo_vec3 sleeve_positions[SLEEVE_VERTICES];
velo_mesh_data sleeve_data(const velo_vec3 *positions, const velo_vec3 *normals);

/* Its animation "bend" takes the elbow from straight to a right angle in two seconds, and is not
 * playing. On failure `sleeve` is NULL. */
arm try_add_arm(velo_node *parent, velo_material material, velo_error *error);
arm add_arm(velo_node *parent, velo_material material);

/* Sets a bone's turn about z, and keeps its place. */
void bend(velo_node *bone, float angle);

/* From a value at time 0 to another at `end`. */
void add_glide(velo_node *node, velo_property property, velo_vec4 from, velo_vec4 to, float end);

/* Where a point of the node is in the world at a time. */
velo_vec3 point_at(velo_scene *scene, const velo_node *node, velo_vec3 point, double time);
velo_vec3 origin_at(velo_scene *scene, const velo_node *node, double time);

#endif
