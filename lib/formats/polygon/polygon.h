/* Cutting polygons into triangles. They may be concave, and have holes that a slit joins to the
 * outline. One that crosses itself still gives triangles, though they may overlap. */
#ifndef VELO_FORMATS_POLYGON_H
#define VELO_FORMATS_POLYGON_H

#include "formats/polygon/point_tree.h"

typedef struct {
    velo_vec2 at; /* flattened, so that the polygon runs counter-clockwise */
    uint32_t before, after;
    bool cut, waiting;
} velo_polygon_vertex;

/* Working memory, which is reused from one polygon to the next. Start from {0}. */
typedef struct {
    velo_vec3 normal;
    VELO_ARRAY(velo_polygon_vertex) vertices;
    VELO_ARRAY(uint32_t) queue;
    velo_point_tree tree;
} velo_polygon_cutter;

/* Starts a polygon of at least 3 vertices, which are then added in order. */
bool velo_polygon_begin(velo_polygon_cutter *cutter, size_t count, velo_vec3 normal,
                        velo_error *error);
void velo_polygon_add(velo_polygon_cutter *cutter, velo_vec3 position);

/* Writes the numbers of the vertices of count - 2 triangles, which keep the polygon's winding. */
bool velo_polygon_cut(velo_polygon_cutter *cutter, uint32_t *triangles, velo_error *error);

void velo_polygon_cutter_free(velo_polygon_cutter *cutter);

#endif
