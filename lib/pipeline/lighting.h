/* The lights of a frame, with their shadow maps. */
#ifndef VELO_PIPELINE_LIGHTING_H
#define VELO_PIPELINE_LIGHTING_H

#include "engine/shape.h"
#include "image/environment.h"
#include "pipeline/surface.h"

typedef struct velo_lamp velo_lamp;

/* The z-buffer as a light sees it. To see all round it takes six, which look along +x, -x, +y, -y,
 * +z and -z. */
typedef struct {
    int face_count; /* 0 if the light casts no shadow */
    velo_lens lens;
    velo_mat4 views[VELO_CUBE_FACES];
    const velo_shape *left_out; /* a ground that has nothing beyond it to shadow */
    int stride;
    float *nearness; /* the faces, one below the other */

    velo_shadow_filter filter;
    float lift; /* the bias, in world units; under perspective, at depth 1 */

    /* If set, the map has not been drawn. This draws one texel, and returns what is seen there. */
    const velo_node *(*draw_texel)(const velo_lamp *lamp, int face, int x, int y, void *context);
    void *context;
} velo_shadow_map;

struct velo_lamp {
    const velo_node *node;
    velo_light light; /* in world space */
    velo_shadow_map shadow;
};

typedef struct {
    velo_color ambient;
    const velo_lamp *lamps;
    size_t count;
} velo_lighting;

/* A spot is dark where the cosine off its axis is below `rim`, and full 1 / sharpness above it. */
typedef struct {
    float rim, sharpness;
} velo_cone;

velo_cone velo_spot_cone(const velo_light *light);

/* The share of a lamp's light that nothing keeps from a point, from 0 to 1. The note may be NULL.
 */
float velo_lamp_visibility(const velo_lamp *lamp, velo_vec3 position, velo_vec3 face_normal,
                           velo_shadow_note *note);

/* The colour of a surface under all the lights. Its alpha is the base colour's. */
velo_color velo_light_surface(const velo_lighting *lighting, const velo_face *face,
                              const velo_surface *surface, velo_vec3 weights);

#endif
