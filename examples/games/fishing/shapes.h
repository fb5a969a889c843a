/* Meshes from formulas. In the world z is up, and x and y are those of the rules. */
#ifndef FISHING_SHAPES_H
#define FISHING_SHAPES_H

#include <velo/velo.h>

#define TURN (2 * (float)VELO_PI)

enum { MOST_STEPS_U = 64, MOST_STEPS_V = 32 };

/* The vertex at u and v, which run from 0 to 1. Its normal is worked out afterwards. */
typedef velo_vertex (*surface_formula)(float u, float v, const void *data);

/* Adds a shape. It faces the side from which v runs counter-clockwise of u. */
velo_node *add_surface(velo_node *parent, surface_formula formula, const void *data, int steps_u,
                       int steps_v, const velo_material *material, velo_error *error);

/* How a spindle's girth changes from one end to the other. */
typedef enum { OVAL, DROP, FAN, SPIKE, KITE, TUBE } spindle_outline;

typedef enum { PLAIN, PATCHES, BANDS, SPOTS, PLATES } spindle_pattern;

/* Ellipses strung along a line. That one shape serves for bodies, fins, stones, leaves and a gun.
 */
typedef struct {
    spindle_outline outline;
    velo_vec3 from, to;
    float width, height; /* the half axes of the largest ellipse: the level one, and the other */
    uint32_t color;
    spindle_pattern pattern;
    uint32_t pattern_color;
} spindle;

velo_node *add_spindle(velo_node *parent, const spindle *s, const velo_material *material,
                       velo_error *error);

#endif
