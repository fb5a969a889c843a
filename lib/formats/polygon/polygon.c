/* Ear clipping. An ear is a convex vertex whose triangle with its two neighbours holds no other
 * vertex. Every polygon has one, and cutting it off leaves a smaller polygon. */
#include "formats/polygon/polygon.h"

/* One round finds every ear of a simple polygon. More are needed only if it touches itself. */
enum { MAX_ROUNDS = 4 };

typedef struct {
    velo_polygon_vertex *vertices;
    velo_point_tree *tree;
    uint32_t *queue; /* a ring of the vertices that wait to be tested */
    size_t count, head, waiting;
    size_t left;  /* vertices that are not cut yet */
    uint32_t any; /* one of those */
    uint32_t *triangles;
} ear_clipper;

bool velo_polygon_begin(velo_polygon_cutter *cutter, size_t count, velo_vec3 normal,
                        velo_error *error)
{
    cutter->normal = normal;
    cutter->vertices.count = 0;
    return velo_array_reserve(&cutter->vertices, count, error);
}

/* Projects a polygon to 2D without rounding, by dropping the axis nearest to its normal. */
static velo_vec2 flatten(velo_vec3 p, velo_vec3 n)
{
    if (fabsf(n.x) > fabsf(n.y) && fabsf(n.x) > fabsf(n.z))
        return n.x > 0 ? velo_v2(p.y, p.z) : velo_v2(p.z, p.y);
    if (fabsf(n.y) > fabsf(n.z))
        return n.y > 0 ? velo_v2(p.z, p.x) : velo_v2(p.x, p.z);
    return n.z > 0 ? velo_v2(p.x, p.y) : velo_v2(p.y, p.x);
}

void velo_polygon_add(velo_polygon_cutter *cutter, velo_vec3 position)
{
    const uint32_t i = (uint32_t)cutter->vertices.count++;
    cutter->vertices.items[i] =
        (velo_polygon_vertex){.at = flatten(position, cutter->normal), .before = i - 1};
    cutter->vertices.items[0].before = i;
    if (i > 0)
        cutter->vertices.items[i - 1].after = i;
}

static double orientation_at(const velo_polygon_vertex *vertices, uint32_t i)
{
    return velo_orient2d(vertices[vertices[i].before].at, vertices[i].at,
                         vertices[vertices[i].after].at);
}

/* If any vertex is inside a triangle then a concave one is, so only those are tested. */
static bool is_concave(uint32_t i, const void *vertices)
{
    return orientation_at(vertices, i) <= 0;
}

static bool is_ear(const ear_clipper *clipper, uint32_t i)
{
    const velo_polygon_vertex *vertices = clipper->vertices;
    const velo_vec2 a = vertices[vertices[i].before].at, b = vertices[i].at,
                    c = vertices[vertices[i].after].at;
    const double orientation = velo_orient2d(a, b, c);

    /* A repeated vertex or a spike without width can go at once. A vertex on a straight edge
     * stays, or it would leave a crack beside the next face. */
    if (orientation == 0)
        return ((double)b.x - a.x) * ((double)c.x - b.x) +
                   ((double)b.y - a.y) * ((double)c.y - b.y) <=
               0;
    return orientation > 0 &&
           !velo_point_tree_any(clipper->tree, (velo_vec2[]){a, b, c}, is_concave, vertices);
}

static void cut_off(ear_clipper *clipper, uint32_t i)
{
    velo_polygon_vertex *vertex = &clipper->vertices[i];
    *clipper->triangles++ = vertex->before;
    *clipper->triangles++ = i;
    *clipper->triangles++ = vertex->after;
    clipper->vertices[vertex->before].after = vertex->after;
    clipper->vertices[vertex->after].before = vertex->before;
    vertex->cut = true;
    clipper->any = vertex->before;
    clipper->left--;
}

static void enqueue(ear_clipper *clipper, uint32_t i)
{
    if (clipper->vertices[i].cut || clipper->vertices[i].waiting)
        return;
    clipper->vertices[i].waiting = true;
    clipper->queue[(clipper->head + clipper->waiting++) % clipper->count] = i;
}

/* Cutting an ear changes only its two neighbours, so only they are tested again. They go to the
 * back of the queue, which keeps the triangles small, and so quick to test. */
static void cut_ears(ear_clipper *clipper)
{
    for (uint32_t i = 0; i < clipper->count; i++)
        enqueue(clipper, i);
    for (uint32_t postponed = UINT32_MAX; clipper->waiting > 0 && clipper->left > 3;) {
        const uint32_t i = clipper->queue[clipper->head];
        clipper->head = (clipper->head + 1) % clipper->count;
        clipper->waiting--;
        clipper->vertices[i].waiting = false;
        if (i == postponed) {
            postponed = UINT32_MAX;
            enqueue(clipper, i);
        } else if (is_ear(clipper, i)) {
            cut_off(clipper, i);
            velo_point_tree_remove(clipper->tree, (velo_tree_point){clipper->vertices[i].at, i});
            enqueue(clipper, clipper->vertices[i].before);
            enqueue(clipper, postponed = clipper->vertices[i].after);
        }
    }
}

static bool is_convex(const ear_clipper *clipper)
{
    for (uint32_t i = 0; i < clipper->count; i++)
        if (is_concave(i, clipper->vertices))
            return false;
    return true;
}

static bool prepare_search(velo_polygon_cutter *cutter, velo_error *error)
{
    const size_t count = cutter->vertices.count;
    if (!velo_array_reserve(&cutter->queue, count, error) ||
        !velo_array_reserve(&cutter->tree.points, count, error))
        return false;
    for (uint32_t i = 0; i < count; i++)
        cutter->tree.points.items[i] = (velo_tree_point){cutter->vertices.items[i].at, i};
    cutter->tree.points.count = count;
    return velo_point_tree_build(&cutter->tree, error);
}

bool velo_polygon_cut(velo_polygon_cutter *cutter, uint32_t *triangles, velo_error *error)
{
    ear_clipper clipper = {.vertices = cutter->vertices.items, .tree = &cutter->tree};
    clipper.count = clipper.left = cutter->vertices.count;
    clipper.triangles = triangles;
    if (!is_convex(&clipper)) {
        if (!prepare_search(cutter, error))
            return false;
        clipper.queue = cutter->queue.items;
        for (int round = 0; round < MAX_ROUNDS && clipper.left > 3; round++)
            cut_ears(&clipper);
    }
    /* What is left is convex, or has no ear. Either way it becomes a triangle fan. */
    while (clipper.left > 2)
        cut_off(&clipper, clipper.vertices[clipper.any].after);
    return true;
}

void velo_polygon_cutter_free(velo_polygon_cutter *cutter)
{
    free(cutter->vertices.items);
    free(cutter->queue.items);
    velo_point_tree_free(&cutter->tree);
}
