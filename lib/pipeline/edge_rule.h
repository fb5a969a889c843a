/* Which of two triangles gets a pixel on the edge between them. Both rasterizers ask this. */
#ifndef VELO_PIPELINE_EDGE_RULE_H
#define VELO_PIPELINE_EDGE_RULE_H

#include <stdbool.h>

/* An edge function is positive on the triangle's side of its edge. Exactly on the edge, the pixel
 * is imagined a hair to the right, and then a hair lower: the top-left rule. The neighbour across
 * the edge has the opposite function, so just one of the two gets the pixel. */
static inline bool velo_inside_edge(double value, double slope_right, double slope_down)
{
    if (value != 0)
        return value > 0;
    return slope_right != 0 ? slope_right > 0 : slope_down > 0;
}

#endif
