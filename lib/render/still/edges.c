/* Finding each triangle's neighbours. Vertices are matched by position, because a mesh repeats them
 * wherever a normal or a texture coordinate jumps. */
#include "render/still/atlas.h"

typedef struct {
    velo_vec3 low, high;
    uint32_t number;
} edge;

static int compare_numbers(double a, double b)
{
    return (a > b) - (a < b);
}

static int compare_points(velo_vec3 a, velo_vec3 b)
{
    return a.x != b.x   ? compare_numbers(a.x, b.x)
           : a.y != b.y ? compare_numbers(a.y, b.y)
                        : compare_numbers(a.z, b.z);
}

static int compare_ends(const edge *a, const edge *b)
{
    const int order = compare_points(a->low, b->low);
    return order ? order : compare_points(a->high, b->high);
}

/* No two edges are equal, so every qsort gives the same order. */
static int compare_edges(const void *first, const void *second)
{
    const edge *a = first, *b = second;
    const int order = compare_ends(a, b);
    return order ? order : compare_numbers(a->number, b->number);
}

uint32_t *velo_link_edges(const velo_mesh_data *data, velo_error *error)
{
    const size_t count = data->index_count;
    edge *edges = velo_allocate(count, sizeof *edges, error);
    uint32_t *links = edges ? velo_allocate(count, sizeof *links, error) : NULL;
    if (links) {
        for (uint32_t i = 0; i < count; i++) {
            const velo_vec3 a = velo_mesh_position(data, i);
            const velo_vec3 b = velo_mesh_position(data, velo_edge_end(i));
            edges[i] = compare_points(a, b) < 0 ? (edge){a, b, i} : (edge){b, a, i};
        }
        qsort(edges, count, sizeof *edges, compare_edges);
        for (size_t i = 0, first = 0; i < count; i++) {
            const bool last = i + 1 == count || compare_ends(&edges[i], &edges[i + 1]) != 0;
            links[edges[i].number] = edges[last ? first : i + 1].number;
            first = last ? i + 1 : first;
        }
    }
    free(edges);
    return links;
}
