/* Guarding against runaway instancing. Assimp makes a node of a kilobyte for every use of a part,
 * so thirty parts that each hold the next one twice would ask for a terabyte. */
#ifndef VELO_FORMATS_ASSIMP_INSTANCES_H
#define VELO_FORMATS_ASSIMP_INSTANCES_H

#include "formats/names.h"

typedef struct {
    size_t part;
    size_t next; /* the holder's next use plus 1, or 0 */
} velo_instance_use;

typedef struct {
    size_t first_use; /* plus 1, or 0 */
    uint64_t nodes;   /* that one use of it becomes, or 0 until that is known */
} velo_instance_part;

/* Start from {0}. */
typedef struct {
    velo_names names;
    VELO_ARRAY(velo_instance_part) parts;
    VELO_ARRAY(velo_instance_use) uses;
} velo_instances;

/* Notes one use of a part by another. Any names will do that tell the parts apart. */
bool velo_instances_add(velo_instances *graph, const char *holder, const char *part,
                        velo_error *error);

/* Fails if a part holds itself, or if the uses multiply into too many nodes. */
bool velo_instances_check(velo_instances *graph, velo_error *error);

void velo_instances_free(velo_instances *graph);

#endif
