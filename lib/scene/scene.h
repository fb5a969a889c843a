/* The inside of scenes and nodes. */
#ifndef VELO_SCENE_SCENE_H
#define VELO_SCENE_SCENE_H

#include "base/memory.h"

#include <velo/scene.h>

typedef enum { VELO_NODE_GROUP, VELO_NODE_SHAPE, VELO_NODE_LIGHT, VELO_NODE_BONE } velo_node_kind;

typedef struct {
    size_t number; /* in the scene's list */
    size_t skins;  /* how many follow it */
} velo_bone;

struct velo_node {
    velo_scene *scene;
    velo_node *parent, *first_child, *last_child, *previous, *next;
    int depth; /* the number of its ancestors */
    char *name;
    const char *keyword; /* of the statement that made it, or NULL; a constant */
    int line;            /* of that statement, or 0 */
    velo_mat4 transform;
    bool invisible;
    bool one_sided; /* Other faces lie on the backs of its own, so every material culls those. */
    struct velo_motion *motion; /* NULL if it never moves by itself */

    /* The distances at which its levels of detail change, if it has any. */
    float *details;
    size_t detail_count;

    /* A model of several meshes is still one object to sort. Its top node has this set, and knows
     * the centre of the model's box in its own space. */
    bool is_object;
    velo_vec3 object_center;

    velo_node_kind kind;
    velo_mesh *mesh; /* a shape has either this or sprites */
    struct velo_sprites *sprites;
    struct velo_binding *skin; /* or NULL */
    struct velo_bake *bake;    /* or NULL */
    union {
        velo_material material;
        velo_light light;
        velo_bone bone;
    };
};

struct velo_scene {
    velo_node root;
    size_t node_count;
    VELO_ARRAY(velo_node *) bones, bakes;
    VELO_ARRAY(struct velo_capture) captures;
    velo_camera camera;
    struct velo_motion *camera_motion;
    velo_settings settings;
    velo_environment *sky; /* or NULL */
    velo_vec3 origin;      /* see velo_scene_origin */
};

/* The settings' sky_up, with AUTO decided. Whoever lends the scene another camera keeps this. */
velo_sky_up velo_scene_sky_up(const velo_scene *scene);

/* Whether the tree holds a light, be it one that is not drawn. */
bool velo_scene_has_lights(const velo_scene *scene);

/* Whether the node and all above it are visible. */
bool velo_node_shows(const velo_node *node);

/* The node after `node` in a walk over `top` and all below it, parents first; NULL at the end. */
velo_node *velo_node_walk(const velo_node *node, const velo_node *top);

/* Puts a new group in the place of a node, which is not the root, and the node inside it. */
velo_node *velo_node_wrap(velo_node *node, velo_error *error);

/* Frees what a node holds, but not its children or itself. */
void velo_node_free_parts(velo_node *node);

/* The child of a node with levels of detail that is drawn at this distance, or NULL. */
const velo_node *velo_node_detail_at(const velo_node *node, float distance);

/* The box round the vertices of one shape, after a transform. */
velo_box velo_mesh_bounds(const velo_mesh *mesh, const velo_mat4 *transform);

/* Marks a finished model as one object. */
void velo_node_make_object(velo_node *node);

/* Each fails on a value that makes no sense. The messages speak of values as scene files do, such
 * as "fov=200" in degrees, so that a reader only has to put a file and a line before them. */
bool velo_check_settings(const velo_settings *settings, velo_error *error);
bool velo_check_material(const velo_material *material, velo_error *error);
bool velo_check_mirror(const velo_mesh *mesh, const velo_material *material, velo_error *error);
bool velo_check_light(const velo_light *light, velo_error *error);
bool velo_check_camera(const velo_camera *camera, int width, int height, velo_error *error);

/* Fails unless a size or a distance is finite and above 0. */
bool velo_check_positive(const char *key, float value, velo_error *error);

/* Fails unless low <= value <= high. */
bool velo_check_range(const char *key, double value, double low, double high, velo_error *error);

bool velo_check_finite(const char *key, velo_vec3 v, velo_error *error);
bool velo_check_color(const char *key, velo_color color, velo_error *error);

/* Fails unless a picture of this size can be drawn with so many samples. */
bool velo_check_samples(int width, int height, int samples, velo_error *error);

/* How many square maps hold a light's shadows: 0, 1, or the 6 faces of a cube. */
int velo_shadow_squares(const velo_light *light);

/* Fails unless so many of them, for all the lights together, are within the limit. */
bool velo_check_shadow_squares(int squares, int shadow_size, velo_error *error);

#endif
