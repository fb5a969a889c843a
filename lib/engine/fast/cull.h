/* Listing the clusters that a layer may see. */
#ifndef VELO_ENGINE_FAST_CULL_H
#define VELO_ENGINE_FAST_CULL_H

#include "engine/fast/operations.h"

#define velo_fast_cull VARIANT(velo_fast_cull)

/* A cluster that a layer may see. */
typedef struct {
    uint32_t shape, cluster;
    float depth;                      /* of its centre */
    float nearness;                   /* none of it has more; infinite if that is not known */
    uint8_t left, top, right, bottom; /* it lies in these pixels, ends included, counted from the
                                         corner of the layer's rectangle */
    bool whole;                       /* none of it needs clipping */
} candidate;

/* When the list is full it is handed over and begun again, so memory does not grow with the scene.
 */
enum { MAX_CANDIDATES = 4096 };

typedef void (*candidate_sink)(const candidate *list, int count, void *context);

void velo_fast_cull(const velo_pass *pass, const velo_layer *layer, candidate_sink sink,
                    void *context);

#endif
