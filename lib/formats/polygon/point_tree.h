/* A k-d tree: it finds the points in a triangle without looking at them all. */
#ifndef VELO_FORMATS_POINT_TREE_H
#define VELO_FORMATS_POINT_TREE_H

#include "base/memory.h"

#include <velo/vector.h>

typedef struct {
    velo_vec2 at;
    uint32_t id;
} velo_tree_point;

typedef struct {
    velo_vec2 low, high;   /* the box round its points */
    uint32_t first, count; /* of its points; those that remain in a leaf stay together */
    uint32_t halves;       /* the first of the two cells that it is split into, or 0 */
    bool splits_x;
} velo_tree_cell;

/* Start from {0}, fill in the points, and build. */
typedef struct {
    VELO_ARRAY(velo_tree_point) points;
    VELO_ARRAY(velo_tree_cell) cells;
} velo_point_tree;

/* Changes the order of the points. There must be at least one. */
bool velo_point_tree_build(velo_point_tree *tree, velo_error *error);

/* The point must be in the tree. */
void velo_point_tree_remove(velo_point_tree *tree, velo_tree_point point);

typedef bool (*velo_point_test)(uint32_t id, const void *context);

/* Whether any point that lies in a counter-clockwise triangle passes the test. Points on an edge
 * count, but points at a vertex do not. */
bool velo_point_tree_any(const velo_point_tree *tree, const velo_vec2 triangle[3],
                         velo_point_test test, const void *context);

void velo_point_tree_free(velo_point_tree *tree);

/* Twice the area of abc: positive if the way from a through b to c turns left. */
static inline double velo_orient2d(velo_vec2 a, velo_vec2 b, velo_vec2 c)
{
    return ((double)b.x - a.x) * ((double)c.y - a.y) - ((double)b.y - a.y) * ((double)c.x - a.x);
}

#endif
