/* A hash table that numbers keys 0, 1, 2... in the order that they are first seen. A key is three
 * integers, such as a rounded position, or the ends of an edge and a 0. */
#ifndef VELO_SCENE_MESH_NUMBERING_H
#define VELO_SCENE_MESH_NUMBERING_H

#include <velo/error.h>

typedef struct {
    uint32_t a, b, c;
} velo_triple;

typedef struct {
    velo_triple *items; /* by their numbers */
    uint32_t count;
    uint32_t *slots; /* each is a number plus 1, or 0 if it is free */
    size_t slot_count;
} velo_numbering;

/* Makes room for up to `most` different keys. On failure it must still be freed. */
bool velo_numbering_start(velo_numbering *numbering, size_t most, velo_error *error);
void velo_numbering_free(velo_numbering *numbering);

uint32_t velo_number_of(velo_numbering *numbering, velo_triple key);

/* An edge gets the same number in either direction. */
static inline uint32_t velo_number_of_edge(velo_numbering *numbering, uint32_t from, uint32_t to)
{
    return velo_number_of(numbering,
                          from < to ? (velo_triple){from, to, 0} : (velo_triple){to, from, 0});
}

#endif
