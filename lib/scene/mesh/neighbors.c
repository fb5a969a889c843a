#include "scene/mesh/neighbors.h"

#include "base/memory.h"
#include "math/precise.h"
#include "scene/mesh/mesh.h"
#include "scene/mesh/numbering.h"

#include <velo/limits.h>

_Static_assert(3 * VELO_MAX_MESH_TRIANGLES < 1 << 28, "a vertex's number fits in a wing");

static const double crease_cosine = 0.766; /* 40 degrees: a cylinder of 8 sides has creases */
enum { WELD_STEPS = 1 << 20, MOST_RIVALS = 8 };

typedef struct {
    const velo_mesh_data *data;
    uint32_t *place; /* for each vertex, an id that all vertices at its position share */
    uint32_t *ring;  /* for each half-edge, the next one that has the same two ends */
} survey;

static bool weld(const velo_mesh *mesh, uint32_t *place, velo_error *error)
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
        place[vertex] = velo_number_of(&places, rounded);
    }
    velo_numbering_free(&places);
    return done;
}

static uint32_t place_of(const survey *s, uint32_t corner)
{
    return s->place[s->data->indices[corner]];
}

static uint32_t far_corner(uint32_t corner)
{
    return velo_edge_end(velo_edge_end(corner));
}

/* Whether two of the triangle's vertices coincide, as at a sphere's pole. Such a triangle is
 * skipped, and the triangles on either side of it become neighbours. */
static bool is_collapsed(const survey *s, uint32_t corner)
{
    const uint32_t a = place_of(s, corner), b = place_of(s, velo_edge_end(corner));
    const uint32_t c = place_of(s, far_corner(corner));
    return a == b || b == c || c == a;
}

static bool link_rings(const survey *s, velo_error *error)
{
    velo_numbering edges;
    uint32_t *first = NULL;
    if (velo_numbering_start(&edges, s->data->index_count, error))
        first = velo_allocate(s->data->index_count, sizeof *first, error);
    for (uint32_t corner = 0; first && corner < s->data->index_count; corner++) {
        s->ring[corner] = corner;
        if (is_collapsed(s, corner))
            continue;
        const uint32_t known = edges.count;
        const uint32_t edge =
            velo_number_of_edge(&edges, place_of(s, corner), place_of(s, velo_edge_end(corner)));
        if (edge == known)
            first[edge] = corner;
        s->ring[corner] = s->ring[first[edge]];
        s->ring[first[edge]] = corner;
    }
    const bool done = first != NULL;
    free(first);
    velo_numbering_free(&edges);
    return done;
}

/* The caller must free the arrays, even on failure. */
static bool survey_mesh(survey *s, const velo_mesh *mesh, velo_error *error)
{
    const velo_mesh_data *data = &mesh->data;
    *s = (survey){data, velo_allocate(data->vertex_count, sizeof *s->place, error),
                  velo_allocate(data->index_count, sizeof *s->ring, error)};
    return s->place && s->ring && weld(mesh, s->place, error) && link_rings(s, error);
}

uint32_t *velo_link_edges(const velo_mesh *mesh, velo_error *error)
{
    survey s;
    const bool done = survey_mesh(&s, mesh, error);
    free(s.place);
    if (!done)
        free(s.ring);
    return done ? s.ring : NULL;
}

/* The unit normal of the triangle made by a half-edge and the vertex `tip`, or 0 for a sliver. */
static velo_dvec3 normal_toward(const survey *s, uint32_t corner, uint32_t tip)
{
    const velo_vec3 a = velo_mesh_position(s->data, corner);
    const velo_vec3 b = velo_mesh_position(s->data, velo_edge_end(corner));
    const velo_vec3 c = velo_mesh_position(s->data, tip);
    const velo_dvec3 normal = velo_area_normal(a, b, c);
    const double size =
        (double)velo_vec3_length(velo_vec3_sub(b, a)) * velo_vec3_length(velo_vec3_sub(c, a));
    const bool sliver = sqrt(velo_dvec3_dot(normal, normal)) <= 1e-6 * size;
    return sliver ? (velo_dvec3){0} : velo_dvec3_unit(normal);
}

/* Whether two half-edges have nearly the same vertex normals at both ends. */
static bool shaded_as_one(const survey *s, uint32_t own, uint32_t other)
{
    const bool same_way = place_of(s, own) == place_of(s, other);
    const uint32_t ends[2][2] = {{own, same_way ? other : velo_edge_end(other)},
                                 {velo_edge_end(own), same_way ? velo_edge_end(other) : other}};
    for (int i = 0; i < 2; i++)
        if (velo_vec3_dot(velo_indexed_vertex(s->data, ends[i][0]).normal,
                          velo_indexed_vertex(s->data, ends[i][1]).normal) < crease_cosine)
            return false;
    return true;
}

/* Where more than two triangles share an edge, as in a model with every face doubled, the neighbour
 * is the one that bends away least. Their winding does not matter. */
static velo_neighbor neighbor_of(const survey *s, uint32_t corner)
{
    const velo_dvec3 own = normal_toward(s, corner, far_corner(corner));
    if (is_collapsed(s, corner) || velo_dvec3_dot(own, own) == 0)
        return (velo_neighbor){.kind = VELO_EDGE_VOID};
    uint32_t best = corner;
    double straightest = -2;
    int rivals = 0;
    for (uint32_t other = s->ring[corner]; other != corner && rivals < MOST_RIVALS;
         other = s->ring[other], rivals++) {
        const velo_dvec3 normal = normal_toward(s, corner, far_corner(other));
        if (velo_dvec3_dot(normal, normal) > 0 && -velo_dvec3_dot(own, normal) > straightest) {
            straightest = -velo_dvec3_dot(own, normal);
            best = other;
        }
    }
    if (best == corner)
        return (velo_neighbor){.kind = rivals > 0 ? VELO_EDGE_VOID : VELO_EDGE_BORDER};
    const velo_edge_kind kind = straightest >= crease_cosine     ? VELO_EDGE_GENTLE
                                : shaded_as_one(s, corner, best) ? VELO_EDGE_ROUNDED
                                                                 : VELO_EDGE_CREASE;
    return (velo_neighbor){s->data->indices[far_corner(best)], kind, rivals == 1 && best < corner};
}

static velo_neighbor *find_neighbors(const velo_mesh *mesh, velo_error *error)
{
    const velo_mesh_data *data = &mesh->data;
    survey s;
    velo_neighbor *neighbors = NULL;
    if (survey_mesh(&s, mesh, error))
        neighbors = velo_allocate(data->index_count, sizeof *neighbors, error);
    for (uint32_t corner = 0; neighbors && corner < data->index_count; corner++)
        neighbors[corner] = neighbor_of(&s, corner);
    free(s.place);
    free(s.ring);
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
