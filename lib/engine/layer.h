/* The buffers of one tile of the picture. A mirror's view is drawn in a layer of its own. */
#ifndef VELO_ENGINE_LAYER_H
#define VELO_ENGINE_LAYER_H

#include "engine/frustum.h"

#include <velo/stages.h>

enum { VELO_NO_TRIANGLE = -1 };

typedef struct {
    int left, top;        /* the pixel that the buffers start at */
    int stride;           /* from one row to the next; `left` and `stride` are multiples of 8 */
    velo_rect rect;       /* the pixels to be drawn */
    velo_frustum frustum; /* all that they see */

    /* In a mirror, only what has less nearness than this shows. -INFINITY closes a pixel
     * altogether. Outside mirrors it is NULL. */
    float *limit;

    float *nearness;   /* the z-buffer */
    int32_t *triangle; /* see velo_triangle_id; NULL in a shadow map, as the colours are */
    float *red, *green, *blue, *alpha; /* premultiplied */
    /* If this has pixels, nothing more will be done with the layer after `shade`, which is to put
     * its colours straight into them. */
    velo_pixels picture;

    size_t *triangles_drawn; /* a count for the engine to add to */
    void *workspace;         /* for the tuned engine's own use; a thread's layers share one */
} velo_layer;

/* What a layer records of a triangle: its number in the frame, which of a hybrid lens's two screens
 * it was drawn on, and the side that shows. Ids are in the order of drawing. */
enum { VELO_ID_BACK = 1, VELO_ID_SECOND_SCREEN = 2, VELO_IDS_PER_TRIANGLE = 4 };

static inline int32_t velo_triangle_id(uint32_t number, int screen, bool front)
{
    return (int32_t)(number * VELO_IDS_PER_TRIANGLE + screen * VELO_ID_SECOND_SCREEN +
                     !front * VELO_ID_BACK);
}

/* The stride for a width. Rows a whole number of pages apart would all compete for the same few
 * places in the cache. */
static inline int velo_padded_stride(int width)
{
    return (width + 31) / 32 * 32 + 16;
}

static inline size_t velo_layer_index(const velo_layer *layer, int x, int y)
{
    return (size_t)(y - layer->top) * (size_t)layer->stride + (size_t)(x - layer->left);
}

static inline velo_color velo_layer_color(const velo_layer *layer, size_t i)
{
    return (velo_color){layer->red[i], layer->green[i], layer->blue[i], layer->alpha[i]};
}

static inline void velo_layer_set_color(const velo_layer *layer, size_t i, velo_color color)
{
    layer->red[i] = color.r;
    layer->green[i] = color.g;
    layer->blue[i] = color.b;
    layer->alpha[i] = color.a;
}

#endif
