/* A mesh cut into compact groups of triangles (or lines), so that one test on a group's bounding
 * sphere can spare the work on all of them. */
#ifndef VELO_SCENE_MESH_CLUSTERS_H
#define VELO_SCENE_MESH_CLUSTERS_H

#include "math/bounds.h"

#include <velo/mesh.h>

enum {
    VELO_CLUSTER_SIZE = 64, /* every cluster but the last is full */
    VELO_CLUSTER_VERTICES = 3 * VELO_CLUSTER_SIZE,
    VELO_CLUSTER_SPARE = 8 /* zeros after each array, which may be read eight items at a time */
};

typedef struct {
    uint32_t first_vertex, vertex_count; /* within `vertices` */
} velo_cluster;

typedef struct {
    uint32_t count;
    velo_cluster *items;
    velo_sphere *spheres;

    /* These two have VELO_CLUSTER_SIZE entries to a cluster. */
    uint32_t *members; /* each triangle's number in the mesh */
    uint32_t *corners; /* a byte to a corner, lowest first: its place in the cluster's vertices */

    uint32_t *vertices; /* the mesh's indices that each cluster uses, once each */
    size_t vertex_count;
} velo_clusters;

/* On failure the clusters must still be freed. */
bool velo_clusters_build(velo_clusters *clusters, const velo_mesh_data *data, velo_error *error);
void velo_clusters_free(velo_clusters *clusters);

/* The number of members of one cluster, in a mesh with `total` triangles. */
static inline int velo_cluster_size(uint32_t cluster, uint32_t total)
{
    const uint32_t left = total - cluster * VELO_CLUSTER_SIZE;
    return left < VELO_CLUSTER_SIZE ? (int)left : VELO_CLUSTER_SIZE;
}

#endif
