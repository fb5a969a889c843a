/* What lies across each edge of each triangle. Edges are matched by the positions of their ends,
 * because a mesh repeats a vertex wherever its normal or its uv changes. */
#ifndef VELO_SCENE_MESH_NEIGHBORS_H
#define VELO_SCENE_MESH_NEIGHBORS_H

#include <velo/mesh.h>

typedef enum {
    VELO_EDGE_VOID,    /* a triangle on it has no area */
    VELO_EDGE_BORDER,  /* there is nothing across it */
    VELO_EDGE_GENTLE,  /* the surface turns there by up to 40 degrees */
    VELO_EDGE_ROUNDED, /* it turns by more, but its normals run on smoothly */
    VELO_EDGE_CREASE,  /* it turns by more, and so do its normals */
} velo_edge_kind;

typedef struct velo_neighbor {
    unsigned wing : 28; /* the vertex of the other triangle that is not on the edge */
    unsigned kind : 3;
    unsigned second : 1; /* that triangle comes earlier, and has this one as its own neighbour */
} velo_neighbor;

/* One for each place in a triangle mesh's indices, for the edge from that corner to the next.
 * They are found when first asked for, by any thread, and then last as long as the mesh. */
const velo_neighbor *velo_mesh_neighbors(const velo_mesh *mesh, velo_error *error);

/* An edge has the number of the index that it starts from. Returns, for each, the next of those
 * that have the same two ends, in a ring; an edge without a neighbour gets itself. */
uint32_t *velo_link_edges(const velo_mesh *mesh, velo_error *error);

static inline size_t velo_edge_end(size_t edge)
{
    return edge - edge % 3 + (edge + 1) % 3;
}

#endif
