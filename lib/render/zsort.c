#include "render/order.h"

/* The painter's algorithm: far things first, so that near ones cover them. Equals keep the order
 * of the file, so the result is the same whichever of them a tile happens to list. */
bool velo_paints_before(const velo_stroke *a, const velo_stroke *b)
{
    if (a->object_depth != b->object_depth)
        return a->object_depth > b->object_depth;
    if (a->object != b->object)
        return a->object < b->object;
    if (a->depth != b->depth)
        return a->depth > b->depth;
    if (a->shape != b->shape)
        return a->shape < b->shape;
    if (a->number != b->number)
        return a->number < b->number;
    return a->kind < b->kind;
}
