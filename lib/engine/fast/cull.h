/* What frustum culling (find.c) lists. */
#ifndef VELO_ENGINE_FAST_CULL_H
#define VELO_ENGINE_FAST_CULL_H

#include "engine/fast/operations.h"

/* A cluster that a layer may see. */
typedef struct {
    uint32_t shape, cluster;
    float depth;                      /* of its centre */
    float nearness;                   /* of its nearest point; infinite if that is not known */
    uint8_t left, top, right, bottom; /* it lies in these pixels, ends included, counted from the
                                         corner of the layer's rectangle */
    bool whole;                       /* none of it needs clipping */
} candidate;

/* A full list is drawn and begun again, so memory does not grow with the scene. */
enum { MAX_CANDIDATES = 4096 };

#endif
