/* Welding: a hash table that finds the first item of a list that equals a given one. */
#ifndef VELO_FORMATS_WELDER_H
#define VELO_FORMATS_WELDER_H

#include "base/memory.h"

#include <string.h>

enum { VELO_WELD_AHEAD = 16 }; /* how many items ahead to call velo_weld_prefetch */

typedef struct {
    uint32_t hash;
    uint32_t item; /* its index plus 1, or 0 if the slot is free */
} velo_weld_slot;

/* Start from {0}, and free its slots at the end. */
typedef struct {
    velo_weld_slot *slots;
    size_t slot_count, used;
} velo_welder;

/* Makes room for so many different items. */
bool velo_welder_reserve(velo_welder *welder, size_t count, velo_error *error);

static inline size_t velo_weld_home(const velo_welder *welder, uint32_t hash)
{
    return (size_t)((uint64_t)hash * welder->slot_count >> 32);
}

/* These are inline so that the compiler knows the size of an item. */
static inline uint32_t velo_weld_hash(const void *item, size_t size)
{
    uint64_t mixed = 0;
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char *)item + at, size - at < sizeof word ? size - at : sizeof word);
        mixed = (mixed ^ mixed >> 29 ^ word ^ word >> 32) * 0x9e3779b97f4a7c15;
    }
    return (uint32_t)(mixed >> 32);
}

/* A large table does not fit in the cache, so it pays to prefetch a slot a few items early. */
static inline void velo_weld_prefetch(const velo_welder *welder, const void *item, size_t size)
{
    __builtin_prefetch(&welder->slots[velo_weld_home(welder, velo_weld_hash(item, size))]);
}

/* Sets *first to the index of the first item with the same bytes as item i, which may be i. */
static inline bool velo_weld(velo_welder *welder, const void *items, size_t size, uint32_t i,
                             uint32_t *first, velo_error *error)
{
    if (2 * welder->used >= welder->slot_count &&
        !velo_welder_reserve(welder, 2 * welder->used + 8, error))
        return false;
    const char *item = (const char *)items + i * size;
    const uint32_t hash = velo_weld_hash(item, size);
    for (size_t at = velo_weld_home(welder, hash);; at = at + 1 < welder->slot_count ? at + 1 : 0) {
        velo_weld_slot *slot = &welder->slots[at];
        if (!slot->item) {
            *slot = (velo_weld_slot){hash, i + 1};
            welder->used++;
        }
        *first = slot->item - 1;
        if (slot->hash == hash && memcmp((const char *)items + *first * size, item, size) == 0)
            return true;
    }
}

#endif
