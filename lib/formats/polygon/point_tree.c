#include "formats/polygon/point_tree.h"

#include "math/scalar.h"

enum { LEAF_SIZE = 8 };

typedef struct {
    const velo_point_tree *tree;
    const velo_vec2 *triangle;
    velo_vec2 low, high; /* the box round the triangle */
    velo_point_test test;
    const void *context;
} query;

static void grow_box(velo_vec2 *low, velo_vec2 *high, velo_vec2 p)
{
    *low = velo_v2(velo_min(low->x, p.x), velo_min(low->y, p.y));
    *high = velo_v2(velo_max(high->x, p.x), velo_max(high->y, p.y));
}

/* The split axis alternates even in a long thin cell, since triangles may be long and thin too. */
static bool add_cell(velo_point_tree *tree, uint32_t first, uint32_t count, bool splits_x,
                     velo_error *error)
{
    const velo_tree_point *points = tree->points.items + first;
    velo_tree_cell cell = {points[0].at, points[0].at, first, count, 0, false};
    for (uint32_t i = 1; i < count; i++)
        grow_box(&cell.low, &cell.high, points[i].at);
    cell.splits_x = splits_x ? cell.low.x < cell.high.x : cell.low.y == cell.high.y;
    return velo_array_push(&tree->cells, cell, error);
}

/* Moves the points below the middle of the cell to its front, and counts them. */
static uint32_t partition(velo_tree_point *points, velo_tree_cell cell)
{
    const double middle = cell.splits_x ? ((double)cell.low.x + cell.high.x) / 2
                                        : ((double)cell.low.y + cell.high.y) / 2;
    uint32_t below = 0;
    for (uint32_t i = 0; i < cell.count; i++) {
        const velo_tree_point point = points[i];
        if ((cell.splits_x ? point.at.x : point.at.y) < middle) {
            points[i] = points[below];
            points[below++] = point;
        }
    }
    return below;
}

bool velo_point_tree_build(velo_point_tree *tree, velo_error *error)
{
    tree->cells.count = 0;
    if (!add_cell(tree, 0, (uint32_t)tree->points.count, true, error))
        return false;
    for (size_t i = 0; i < tree->cells.count; i++) {
        const velo_tree_cell cell = tree->cells.items[i];
        const uint32_t below =
            cell.count > LEAF_SIZE ? partition(tree->points.items + cell.first, cell) : 0;
        if (below == 0)
            continue;
        tree->cells.items[i].halves = (uint32_t)tree->cells.count;
        if (!add_cell(tree, cell.first, below, !cell.splits_x, error) ||
            !add_cell(tree, cell.first + below, cell.count - below, !cell.splits_x, error))
            return false;
    }
    return true;
}

void velo_point_tree_remove(velo_point_tree *tree, velo_tree_point point)
{
    velo_tree_cell *cell = tree->cells.items;
    while (cell->halves) {
        cell->count--;
        cell = &tree->cells.items[cell->halves];
        if (point.at.x > cell->high.x || point.at.y > cell->high.y)
            cell++;
    }
    velo_tree_point *points = tree->points.items + cell->first;
    uint32_t i = 0;
    while (points[i].id != point.id)
        i++;
    points[i] = points[--cell->count];
}

static bool same_place(velo_vec2 a, velo_vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

/* A box misses the triangle if it misses the triangle's box, lies wholly outside one edge, or is a
 * single point at one of the vertices. */
static bool touches(const query *q, velo_vec2 low, velo_vec2 high)
{
    if (low.x > q->high.x || high.x < q->low.x || low.y > q->high.y || high.y < q->low.y)
        return false;
    for (int i = 0; i < 3; i++) {
        const velo_vec2 a = q->triangle[i], b = q->triangle[(i + 1) % 3];
        const velo_vec2 innermost = {b.y > a.y ? low.x : high.x, b.x > a.x ? high.y : low.y};
        if (velo_orient2d(a, b, innermost) < 0 || (same_place(low, a) && same_place(high, a)))
            return false;
    }
    return true;
}

static bool search(const query *q, uint32_t number)
{
    const velo_tree_cell *cell = &q->tree->cells.items[number];
    if (cell->count == 0 || !touches(q, cell->low, cell->high))
        return false;
    if (cell->halves)
        return search(q, cell->halves) || search(q, cell->halves + 1);
    const velo_tree_point *points = q->tree->points.items + cell->first;
    for (uint32_t i = 0; i < cell->count; i++)
        if (touches(q, points[i].at, points[i].at) && q->test(points[i].id, q->context))
            return true;
    return false;
}

bool velo_point_tree_any(const velo_point_tree *tree, const velo_vec2 triangle[3],
                         velo_point_test test, const void *context)
{
    query q = {tree, triangle, triangle[0], triangle[0], test, context};
    grow_box(&q.low, &q.high, triangle[1]);
    grow_box(&q.low, &q.high, triangle[2]);
    return search(&q, 0);
}

void velo_point_tree_free(velo_point_tree *tree)
{
    free(tree->points.items);
    free(tree->cells.items);
}
