/* The triangles that a batch's pixels show, fetched from their mesh and brought into view space. */
#ifndef VELO_ENGINE_FAST_FACES_H
#define VELO_ENGINE_FAST_FACES_H

#include "engine/fast/stages.h"

#define velo_fast_load_faces VARIANT(velo_fast_load_faces)

/* Corner a, and the steps from it to b and to c. */
typedef struct {
    vec3s a, to_b, to_c;
} face_edges;

typedef struct {
    vec3s normal;           /* unit, on the side that shows */
    vec3s weigh_b, weigh_c; /* a point's offset from a, dotted with these, gives its weights */
} face_plane;

typedef struct {
    floats u[3], v[3];      /* at a, and the steps to b and to c */
    vec3s texel_u, texel_v; /* an offset, dotted with these, gives the change in texels */
} face_uvs;

/* Each item has a triangle in each lane. Within a large triangle, block after block has the same
 * ones, and those blocks share an item. Only what the material needs is filled in. */
typedef struct {
    ints ids[BATCH_BLOCKS], back[BATCH_BLOCKS];
    lane_indices vertices[BATCH_BLOCKS][3];
    face_edges edges[BATCH_BLOCKS];
    face_plane planes[BATCH_BLOCKS];
    face_uvs uvs[BATCH_BLOCKS];
    quads colors[BATCH_BLOCKS][3];

    /* The corners' normals have yet to go through `normal_turn`. Mixing them first saves two of the
     * three multiplications by it. */
    vec3s normals[BATCH_BLOCKS][3];
    velo_mat3 normal_turn;
    bool smooth;

    int count;
    uint8_t of_block[BATCH_BLOCKS];
} faces;

void velo_fast_load_faces(faces *f, const batch *b, bool lit);

#endif
