/* Requests to bake a shape's lighting or to capture a cube map, and their results. */
#ifndef VELO_SCENE_NODES_BAKE_H
#define VELO_SCENE_NODES_BAKE_H

#include <velo/scene.h>

/* The side of a baked texture is a multiple of this, so that its mipmaps halve it evenly. */
enum { VELO_BAKE_STEP = 16 };

/* What is drawn in place of a shape's own mesh and material. It is all zero until baked. */
typedef struct {
    velo_mesh *mesh;
    uint32_t *origins; /* for each vertex, its index in the shape's own mesh */
    velo_material material;
    velo_image *image; /* of the material's texture */
} velo_baked;

typedef struct velo_bake {
    size_t number; /* in the scene's list */
    int size;
    velo_baked kept;
} velo_bake;

/* Frees the contents, and zeroes the struct. */
void velo_baked_free(velo_baked *baked);

/* Sets the size for one shape, and checks nothing. A size of 0 cannot fail. */
bool velo_shape_set_bake(velo_node *shape, int size, velo_error *error);

/* ---- Captures ---- */

/* The result of a capture. It is all zero until the capture is made. */
typedef struct {
    velo_environment *cube;
    velo_image *image; /* the faces, side by side */
} velo_captured;

/* An environment is immutable. So materials refer to an empty placeholder, the token, and each
 * frame substitutes the captured cube map for it. */
typedef struct velo_capture {
    velo_environment *token;
    velo_vec3 center;
    int size;
    velo_captured kept;
} velo_capture;

/* Frees the contents, and zeroes the struct. */
void velo_captured_free(velo_captured *captured);

void velo_scene_free_captures(velo_scene *scene);

/* The capture whose token is this environment, or NULL. */
const velo_capture *velo_find_capture(const velo_scene *scene, const velo_environment *token);

#endif
