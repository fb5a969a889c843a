/* A rigged arm, in pieces from which tests make files. It lies along +x, with a shoulder at the
 * origin and an elbow at x = 1. Its sleeve is the triangle (0, 0), (2, 0), (1, 1), whose last two
 * corners follow the elbow. */
#ifndef TESTS_FORMATS_RIGGED_H
#define TESTS_FORMATS_RIGGED_H

#include "formats/gltf.h"

#define TIP velo_v3(2, 0, 0)

/* ---- .x ---- */

#define X_HEAD "xof 0303txt 0032\n"
#define X_ALONG(x) "1.0,0.0,0.0,0.0, 0.0,1.0,0.0,0.0, 0.0,0.0,1.0,0.0, " x ",0.0,0.0,1.0;;"
#define X_MOVED(x) " FrameTransformMatrix { " X_ALONG(x) " }\n"
#define X_BONES " Frame shoulder { Frame elbow {" X_MOVED("1.0") "} }\n"

/* `list` is a count, the vertices and their weights. The offset moves along x. */
#define X_WEIGHTS(bone, list, offset) \
    "SkinWeights { \"" bone "\"; " list "; " X_ALONG(offset) " }\n"
#define X_ARM_WEIGHTS \
    X_WEIGHTS("shoulder", "1; 0; 1.0", "0.0") X_WEIGHTS("elbow", "2; 1,2; 1.0,1.0", "-1.0")

#define X_TRIANGLE "Mesh { 3; 0;0;0;, 2;0;0;, 1;1;0;; 1; 3;0,1,2;;\n" /* It is left open. */
#define X_SLEEVE(weights) "Frame sleeve { " X_TRIANGLE weights "} }\n"
#define X_SKINNED_SLEEVE X_SLEEVE(X_ARM_WEIGHTS)
#define X_ARM X_HEAD X_BONES X_SKINNED_SLEEVE

#define X_RATE(ticks) "AnimTicksPerSecond { " #ticks "; }\n"
#define X_CLIP(name, node, keys) \
    "AnimationSet " name " { Animation { { " node " } AnimationKey { " keys " } } }\n"

/* A quarter turn from +x to +y. The format stores w first, and turns the other way. */
#define X_BEND(end) "0; 2; 0;4;1.0,0.0,0.0,0.0;;, " #end ";4;0.70710678,0.0,0.0,-0.70710678;;;"

/* ---- glTF ---- */

/* Turns a node in the same way, in two seconds. The elbow is node 1. */
#define GLTF_BEND(name, node)                            \
    "{" name " 'samplers': [{'input': 4, 'output': 5}]," \
    "'channels': [{'sampler': 0, 'target': {'node': " #node ", 'path': 'rotation'}}]}"

/* Writes and loads a.gltf. In the list of animations, ' stands for ". */
void load_gltf_arm(loader *t, const char *animations);

/* ---- Looking at the result ---- */

velo_node *node_named(const loader *t, const char *name);

/* Where the corner that the file has at `made` is in the world, at a time. */
velo_vec3 skinned_corner(loader *t, int shape, velo_vec3 made, double time);

#endif
