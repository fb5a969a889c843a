/* One of Assimp's meshes, on its way into the lists of an OBJ file. */
#ifndef VELO_FORMATS_ASSIMP_CONVERTER_H
#define VELO_FORMATS_ASSIMP_CONVERTER_H

#include "formats/assimp/import.h"
#include "formats/obj/obj.h"

typedef struct {
    const struct aiMesh *source;
    const velo_import_look *look;
    velo_dialect dialect;
    velo_error *error;

    velo_obj obj;    /* each list of vertices has an item for each of Assimp's, or is empty */
    uint64_t *pulls; /* for each vertex, a hash of its bones and weights; NULL without bones */
    uint32_t *twins; /* for each vertex, the one that stands for it */
    VELO_ARRAY(uint32_t) line_ends;
    size_t points;
} velo_converter;

/* Fills in the lists of vertices, the pulls and the twins. */
bool velo_convert_vertices(velo_converter *c);

#endif
