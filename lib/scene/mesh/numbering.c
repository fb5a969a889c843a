#include "scene/mesh/numbering.h"

#include "base/memory.h"

bool velo_numbering_start(velo_numbering *numbering, size_t most, velo_error *error)
{
    /* With half the slots free, a search ends after a few steps. */
    *numbering = (velo_numbering){.slot_count = 2 * most + 1};
    numbering->items = velo_allocate(most, sizeof *numbering->items, error);
    numbering->slots = velo_allocate(numbering->slot_count, sizeof *numbering->slots, error);
    return numbering->items && numbering->slots;
}

void velo_numbering_free(velo_numbering *numbering)
{
    free(numbering->items);
    free(numbering->slots);
}

static uint64_t hash_word(uint64_t hash, uint32_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 32;
}

uint32_t velo_number_of(velo_numbering *numbering, velo_triple key)
{
    size_t slot =
        (size_t)(hash_word(hash_word(hash_word(0, key.a), key.b), key.c) % numbering->slot_count);
    for (; numbering->slots[slot]; slot = (slot + 1) % numbering->slot_count) {
        const velo_triple known = numbering->items[numbering->slots[slot] - 1];
        if (known.a == key.a && known.b == key.b && known.c == key.c)
            return numbering->slots[slot] - 1;
    }
    numbering->items[numbering->count] = key;
    numbering->slots[slot] = ++numbering->count;
    return numbering->count - 1;
}
