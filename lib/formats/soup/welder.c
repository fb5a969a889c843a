#include "formats/soup/welder.h"

/* With half the slots free, a search ends after a few steps. */
bool velo_welder_reserve(velo_welder *welder, size_t count, velo_error *error)
{
    velo_welder larger = {.slot_count = 2 * count + 1, .used = welder->used};
    larger.slots = velo_allocate(larger.slot_count, sizeof *larger.slots, error);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < welder->slot_count; i++) {
        const velo_weld_slot slot = welder->slots[i];
        if (!slot.item)
            continue;
        size_t at = velo_weld_home(&larger, slot.hash);
        while (larger.slots[at].item)
            at = at + 1 < larger.slot_count ? at + 1 : 0;
        larger.slots[at] = slot;
    }
    free(welder->slots);
    *welder = larger;
    return true;
}
