/* A hash table that numbers names 0, 1, 2... in the order they are added. What belongs to each
 * name goes in an array beside it. Start from {0}. */
#ifndef VELO_FORMATS_NAMES_H
#define VELO_FORMATS_NAMES_H

#include "base/memory.h"

typedef struct {
    VELO_ARRAY(char *) list;
    uint32_t *slots; /* each is a name's number plus 1, or 0 if it is free */
    size_t slot_count;
} velo_names;

/* Copies a name that is not in the table yet. */
bool velo_names_add(velo_names *names, const char *name, velo_error *error);

bool velo_names_find(const velo_names *names, const char *name, size_t *number);

/* The same, but without an exact match, other letter case or other blanks and dashes will do. */
bool velo_names_find_any_case(const velo_names *names, const char *name, size_t *number);

/* Finds a name, or else adds it. */
bool velo_names_number(velo_names *names, const char *name, size_t *number, velo_error *error);

void velo_names_free(velo_names *names);

#endif
