#include "formats/names.h"

#include "formats/text/words.h"

#include <string.h>

/* Reads one byte of a name, ignoring letter case and the kind of blank or dash. */
static char take_loosely(const char **name)
{
    const char *at = *name;
    const int blank = velo_blank_length(at), dash = velo_dash_length(at);
    *name += blank ? blank : dash ? dash : 1;
    return blank ? ' ' : dash ? '-' : velo_lower(*at);
}

static bool loosely_equal(const char *a, const char *b)
{
    while (*a && *b)
        if (take_loosely(&a) != take_loosely(&b))
            return false;
    return *a == *b;
}

/* FNV-1a of the loose spelling, so that exact and loose searches start at the same slot. */
static size_t first_slot(const velo_names *names, const char *name)
{
    uint64_t hash = 0xcbf29ce484222325;
    while (*name)
        hash = (hash ^ (uint8_t)take_loosely(&name)) * 0x100000001b3;
    return (size_t)(hash ^ hash >> 32) % names->slot_count;
}

static void enter(velo_names *names, size_t number)
{
    size_t slot = first_slot(names, names->list.items[number]);
    while (names->slots[slot])
        slot = (slot + 1) % names->slot_count;
    names->slots[slot] = (uint32_t)number + 1;
}

/* With half the slots free, a search ends after a few steps. */
static bool make_room(velo_names *names, velo_error *error)
{
    if (names->list.count < names->slot_count / 2)
        return true;
    const size_t slot_count = names->slot_count * 2 + 15;
    uint32_t *slots = velo_allocate(slot_count, sizeof *slots, error);
    if (!slots)
        return false;
    free(names->slots);
    names->slots = slots;
    names->slot_count = slot_count;
    for (size_t i = 0; i < names->list.count; i++)
        enter(names, i);
    return true;
}

bool velo_names_add(velo_names *names, const char *name, velo_error *error)
{
    char *copy = velo_copy_string(name, error);
    if (!copy || !make_room(names, error) || !velo_array_push(&names->list, copy, error)) {
        free(copy);
        return false;
    }
    enter(names, names->list.count - 1);
    return true;
}

static bool search(const velo_names *names, const char *name, bool any_case, size_t *number)
{
    if (names->slot_count == 0)
        return false;
    for (size_t slot = first_slot(names, name); names->slots[slot];
         slot = (slot + 1) % names->slot_count) {
        const char *known = names->list.items[names->slots[slot] - 1];
        if (any_case ? loosely_equal(known, name) : strcmp(known, name) == 0) {
            *number = names->slots[slot] - 1;
            return true;
        }
    }
    return false;
}

bool velo_names_find(const velo_names *names, const char *name, size_t *number)
{
    return search(names, name, false, number);
}

bool velo_names_find_any_case(const velo_names *names, const char *name, size_t *number)
{
    return search(names, name, false, number) || search(names, name, true, number);
}

bool velo_names_number(velo_names *names, const char *name, size_t *number, velo_error *error)
{
    *number = names->list.count;
    return velo_names_find(names, name, number) || velo_names_add(names, name, error);
}

void velo_names_free(velo_names *names)
{
    for (size_t i = 0; i < names->list.count; i++)
        free(names->list.items[i]);
    free(names->list.items);
    free(names->slots);
}
