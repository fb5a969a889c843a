/* A mesh's own texture coordinates may repeat, overlap or be missing. For baking it is laid out
 * again, as an atlas in which each point of the surface has a place of its own: it is cut into
 * nearly flat charts (charts.c), and those are packed side by side (atlas.c). */
#ifndef VELO_RENDER_BAKE_ATLAS_H
#define VELO_RENDER_BAKE_ATLAS_H

#include "base/memory.h"
#include "engine/shape.h"

#include <velo/stages.h>

typedef struct {
    size_t first, count; /* within the atlas's triangles */
    velo_vec2 size;      /* in world units */
    velo_rect cell;      /* in texels, with its gutter */
} velo_chart;

typedef struct {
    VELO_ARRAY(velo_chart) charts;
    uint32_t *triangles; /* the mesh's, chart by chart */

    /* One for each of the mesh's indices, with y down: from 0 to 1 across its chart at first, and
     * in texels once the charts are packed. */
    velo_vec2 *corners;

    int width, height;
    int levels; /* so many mipmaps keep the charts apart */
} velo_atlas;

/* It is `size` wide and at most as high, unless there are too many charts for that. On failure it
 * must still be freed. */
bool velo_atlas_make(velo_atlas *atlas, const velo_shape *shape, int size, velo_error *error);
void velo_atlas_free(velo_atlas *atlas);

/* Fills in the charts, triangles and corners. It cuts along creases too, unless that would make
 * more charts than `plenty`. */
bool velo_atlas_cut(velo_atlas *atlas, const velo_shape *shape, size_t plenty, velo_error *error);

/* Gives each empty texel of a cell the colour of the nearest that is not. `sources` has an entry
 * for each pixel: that pixel's own place, or VELO_NO_SOURCE if it is empty. */
typedef struct {
    int16_t x, y;
} velo_source;

#define VELO_NO_SOURCE ((velo_source){INT16_MIN / 2, INT16_MIN / 2}) /* far from every texel */

void velo_fill_gutter(velo_pixels pixels, velo_source *sources, velo_rect cell);

#endif
