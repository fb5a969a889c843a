/* Triangle adjacency: what lies across each edge. Edges are matched by the positions of their ends,
 * because a mesh repeats a vertex wherever its normal or its uv changes. */
#ifndef VELO_SCENE_MESH_NEIGHBORS_H
#define VELO_SCENE_MESH_NEIGHBORS_H

#include <velo/mesh.h>

typedef enum {
    VELO_EDGE_DEGENERATE, /* a triangle on it has no area */
    VELO_EDGE_BORDER,     /* there is nothing across it */
    VELO_EDGE_SMOOTH,     /* the surface bends there by up to 40 degrees */
    VELO_EDGE_ROUNDED,    /* it bends by more, but its normals are continuous */
    VELO_EDGE_CREASE,     /* it bends by more, and its normals jump too */
} velo_edge_kind;

typedef struct velo_neighbor {
    unsigned opposite : 28; /* the vertex of the other triangle that is not on the edge */
    unsigned kind : 3;
    unsigned second : 1; /* that triangle comes earlier, and has this one as its own neighbour */
} velo_neighbor;

/* Returns an entry for each index of a triangle mesh, for the edge from that vertex to the next.
 * They are computed on the first call, by any thread, and last as long as the mesh. */
const velo_neighbor *velo_mesh_neighbors(const velo_mesh *mesh, velo_error *error);

/* A half-edge is numbered by the position of its first vertex in the index array. Returns, for
 * each, the next with the same two ends, in a circular list. A border links to itself. */
uint32_t *velo_link_edges(const velo_mesh *mesh, velo_error *error);

static inline size_t velo_edge_end(size_t edge)
{
    return edge - edge % 3 + (edge + 1) % 3;
}

#endif
