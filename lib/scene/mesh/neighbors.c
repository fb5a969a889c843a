#include "scene/mesh/neighbors.h"

#include "base/memory.h"
#include "math/precise.h"
#include "scene/mesh/mesh.h"
#include "scene/mesh/numbering.h"

#include <velo/limits.h>

_Static_assert(3 * VELO_MAX_MESH_TRIANGLES < 1 << 28, "a vertex's number fits in a opposite");

static const double crease_cosine = 0.766; /* 40 degrees: a cylinder of 8 sides has creases */
enum { WELD_STEPS = 1 << 20, MAX_CANDIDATES = 8 };

typedef struct {
    const velo_mesh_data *data;
    uint32_t *position_ids; /* for each vertex, an id that all vertices at its position share */
    uint32_t *ring;         /* for each half-edge, the next one that has the same two ends */
} adjacency;

static bool weld(const velo_mesh *mesh, uint32_t *position_ids, velo_error *error)
{
    const velo_dvec3 low = velo_widen(mesh->box.low);
    const double scale = mesh->sphere.radius > 0 ? WELD_STEPS / (double)mesh->sphere.radius : 0;
    velo_numbering places;
    const bool done = velo_numbering_start(&places, mesh->data.vertex_count, error);
    for (size_t i = 0; done && i < mesh->clusters.vertex_count; i++) {
        const uint32_t vertex = mesh->clusters.vertices[i];
        const velo_vec3 p = mesh->data.positions[vertex];
        const velo_triple rounded = {(uint32_t)lround((p.x - low.x) * scale),
                                     (uint32_t)lround((p.y - low.y) * scale),
                                     (uint32_t)lround((p.z - low.z) * scale)};
        position_ids[vertex] = velo_number_of(&places, rounded);
    }
    velo_numbering_free(&places);
    return done;
}

static uint32_t position_id(const adjacency *adj, uint32_t edge)
{
    return adj->position_ids[adj->data->indices[edge]];
}

static uint32_t opposite_vertex(uint32_t edge)
{
    return velo_edge_end(velo_edge_end(edge));
}

/* Whether two of the triangle's vertices coincide, as at a sphere's pole. Such a triangle is
 * skipped, and the triangles on either side of it become neighbours. */
static bool is_collapsed(const adjacency *adj, uint32_t edge)
{
    const uint32_t a = position_id(adj, edge), b = position_id(adj, velo_edge_end(edge));
    const uint32_t c = position_id(adj, opposite_vertex(edge));
    return a == b || b == c || c == a;
}

static bool link_rings(const adjacency *adj, velo_error *error)
{
    velo_numbering edges;
    uint32_t *first = NULL;
    if (velo_numbering_start(&edges, adj->data->index_count, error))
        first = velo_allocate(adj->data->index_count, sizeof *first, error);
    for (uint32_t edge = 0; first && edge < adj->data->index_count; edge++) {
        adj->ring[edge] = edge;
        if (is_collapsed(adj, edge))
            continue;
        const uint32_t known = edges.count;
        const uint32_t number = velo_number_of_edge(&edges, position_id(adj, edge),
                                                    position_id(adj, velo_edge_end(edge)));
        if (number == known)
            first[number] = edge;
        adj->ring[edge] = adj->ring[first[number]];
        adj->ring[first[number]] = edge;
    }
    const bool done = first != NULL;
    free(first);
    velo_numbering_free(&edges);
    return done;
}

/* The caller must free the arrays, even on failure. */
static bool build_adjacency(adjacency *adj, const velo_mesh *mesh, velo_error *error)
{
    const velo_mesh_data *data = &mesh->data;
    *adj = (adjacency){data, velo_allocate(data->vertex_count, sizeof *adj->position_ids, error),
                       velo_allocate(data->index_count, sizeof *adj->ring, error)};
    return adj->position_ids && adj->ring && weld(mesh, adj->position_ids, error) &&
           link_rings(adj, error);
}

uint32_t *velo_link_edges(const velo_mesh *mesh, velo_error *error)
{
    adjacency adj;
    const bool done = build_adjacency(&adj, mesh, error);
    free(adj.position_ids);
    if (!done)
        free(adj.ring);
    return done ? adj.ring : NULL;
}

/* The unit normal of the triangle made by a half-edge and the vertex `tip`, or 0 for a sliver. */
static velo_dvec3 normal_toward(const adjacency *adj, uint32_t edge, uint32_t tip)
{
    const velo_vec3 a = velo_mesh_position(adj->data, edge);
    const velo_vec3 b = velo_mesh_position(adj->data, velo_edge_end(edge));
    const velo_vec3 c = velo_mesh_position(adj->data, tip);
    const velo_dvec3 normal = velo_area_normal(a, b, c);
    const double size =
        (double)velo_vec3_length(velo_vec3_sub(b, a)) * velo_vec3_length(velo_vec3_sub(c, a));
    const bool sliver = sqrt(velo_dvec3_dot(normal, normal)) <= 1e-6 * size;
    return sliver ? (velo_dvec3){0} : velo_dvec3_unit(normal);
}

/* Whether two half-edges have nearly the same vertex normals at both ends. */
static bool shaded_as_one(const adjacency *adj, uint32_t own, uint32_t other)
{
    const bool same_way = position_id(adj, own) == position_id(adj, other);
    const uint32_t ends[2][2] = {{own, same_way ? other : velo_edge_end(other)},
                                 {velo_edge_end(own), same_way ? velo_edge_end(other) : other}};
    for (int i = 0; i < 2; i++)
        if (velo_vec3_dot(velo_indexed_vertex(adj->data, ends[i][0]).normal,
                          velo_indexed_vertex(adj->data, ends[i][1]).normal) < crease_cosine)
            return false;
    return true;
}

/* Where more than two triangles share an edge, as in a model with every face doubled, the neighbour
 * is the one that bends away least. Their winding does not matter. */
static velo_neighbor neighbor_of(const adjacency *adj, uint32_t edge)
{
    const velo_dvec3 own = normal_toward(adj, edge, opposite_vertex(edge));
    if (is_collapsed(adj, edge) || velo_dvec3_dot(own, own) == 0)
        return (velo_neighbor){.kind = VELO_EDGE_DEGENERATE};
    uint32_t best = edge;
    double straightest = -2;
    int candidates = 0;
    for (uint32_t other = adj->ring[edge]; other != edge && candidates < MAX_CANDIDATES;
         other = adj->ring[other], candidates++) {
        const velo_dvec3 normal = normal_toward(adj, edge, opposite_vertex(other));
        if (velo_dvec3_dot(normal, normal) > 0 && -velo_dvec3_dot(own, normal) > straightest) {
            straightest = -velo_dvec3_dot(own, normal);
            best = other;
        }
    }
    if (best == edge)
        return (velo_neighbor){.kind = candidates > 0 ? VELO_EDGE_DEGENERATE : VELO_EDGE_BORDER};
    const velo_edge_kind kind = straightest >= crease_cosine     ? VELO_EDGE_SMOOTH
                                : shaded_as_one(adj, edge, best) ? VELO_EDGE_ROUNDED
                                                                 : VELO_EDGE_CREASE;
    return (velo_neighbor){adj->data->indices[opposite_vertex(best)], kind,
                           candidates == 1 && best < edge};
}

static velo_neighbor *find_neighbors(const velo_mesh *mesh, velo_error *error)
{
    const velo_mesh_data *data = &mesh->data;
    adjacency adj;
    velo_neighbor *neighbors = NULL;
    if (build_adjacency(&adj, mesh, error))
        neighbors = velo_allocate(data->index_count, sizeof *neighbors, error);
    for (uint32_t edge = 0; neighbors && edge < data->index_count; edge++)
        neighbors[edge] = neighbor_of(&adj, edge);
    free(adj.position_ids);
    free(adj.ring);
    return neighbors;
}

/* Two threads may compute the neighbours at once. The results are equal, and the first is kept. */
const velo_neighbor *velo_mesh_neighbors(const velo_mesh *mesh, velo_error *error)
{
    velo_mesh *keeper = (velo_mesh *)mesh;
    velo_neighbor *known = atomic_load(&keeper->neighbors);
    if (known)
        return known;
    velo_neighbor *found = find_neighbors(mesh, error);
    if (atomic_compare_exchange_strong(&keeper->neighbors, &known, found))
        return found;
    free(found);
    return found ? known : NULL;
}
