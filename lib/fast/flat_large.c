/* A large triangle on a flat screen. Instead of testing pixels, each edge function is solved for
 * where a row enters and leaves the triangle, and the span between is filled. */
#include "fast/target.h"
#include "math/precise.h"
#include "pipeline/snap.h"

/* Where an edge crosses the box's first row, and how far it moves with each row. Rounded down, that
 * is the first pixel on the edge's right. A triangle has one or two edges on each side. */
typedef struct {
    double x[2], slope[2];
} side;

typedef struct {
    velo_rect box;
    side left, right;
    double nearness, nearness_dx, nearness_dy; /* at the box's top left pixel */
    float lowest, highest;
    int32_t id;
} spans;

/* In whole numbers a pixel is covered if  dx x + dy y + value >= 0. Adding a half changes no
 * answer, and keeps the solution for x so far from any whole number that a double rounds it
 * rightly. */
static void add_edge(spans *s, velo_snapped from, velo_snapped to, int winding)
{
    const int64_t dx = winding * (to.y - from.y), dy = winding * (from.x - to.x);
    if (dx == 0) /* A level edge is the top or the bottom of the box. */
        return;
    const int64_t exact =
        winding * velo_edge_function(from, to, velo_pixel_center(s->box.left, s->box.top));
    const int64_t value = (exact - (dx < 0)) >> VELO_SUBPIXEL_BITS;
    const double over_dx = 1 / (double)dx;

    side *own = dx > 0 ? &s->left : &s->right;
    own->x[1] = own->x[0];
    own->slope[1] = own->slope[0];
    own->x[0] = 1 - ((double)value + 0.5) * over_dx;
    own->slope[0] = -(double)dy * over_dx;
}

static void set_up_nearness(spans *s, const velo_screen_vertex corners[3])
{
    velo_vec3 points[3];
    for (int i = 0; i < 3; i++)
        points[i] = velo_v3(corners[i].pixel.x, corners[i].pixel.y, corners[i].nearness);
    const velo_dvec3 normal = velo_area_normal(points[0], points[1], points[2]);
    const double over_area = -1 / normal.z;
    s->nearness_dx = normal.x * over_area;
    s->nearness_dy = normal.y * over_area;
    s->nearness = points[0].z + s->nearness_dx * (s->box.left + 0.5 - points[0].x) +
                  s->nearness_dy * (s->box.top + 0.5 - points[0].y);
    s->lowest = velo_min(velo_min(points[0].z, points[1].z), points[2].z);
    s->highest = velo_max(velo_max(points[0].z, points[1].z), points[2].z);
}

static inline double lower(double a, double b)
{
    return a < b ? a : b;
}

static inline double higher(double a, double b)
{
    return a > b ? a : b;
}

INLINE void fill(const raster *r, const spans *s, recording how)
{
    const target to = target_of(r);
    const velo_rect box = s->box;
    const double width = box.right - box.left;
    const floats lowest = splat(s->lowest), highest = splat(s->highest),
                 dx = splat((float)s->nearness_dx);
    const ints id = splat_int(s->id);
    for (int row = 0; row < box.bottom - box.top; row++) {
        const double enter =
            higher(s->left.x[0] + row * s->left.slope[0], s->left.x[1] + row * s->left.slope[1]);
        const double leave =
            lower(s->right.x[0] + row * s->right.slope[0], s->right.x[1] + row * s->right.slope[1]);
        const int first = (int)lower(higher(enter, 0), width),
                  end = (int)lower(higher(leave, 0), width);

        const floats at_first =
            splat((float)(s->nearness + row * s->nearness_dy + first * s->nearness_dx));
        const int y = box.top + row, start = block_start(box.left + first), stop = box.left + end;
        ints offset = lane_numbers() + (start - box.left - first);
        const ptrdiff_t i = target_index(&to, 0, y);
        for (int x = start; x < stop; x += LANES, offset += LANES) {
            const floats nearness = least(most(at_first + dx * to_floats(offset), lowest), highest);
            record(&to, how, i + x, x, y, ~offset & (offset - (end - first)), nearness, id);
        }
    }
}

void velo_fast_fill_large(raster *r, const velo_screen_vertex corners[3], uint32_t number,
                          int screen)
{
    velo_snapped snapped[3];
    if (!velo_snap(corners, snapped))
        return;
    const int64_t area = velo_edge_function(snapped[0], snapped[1], snapped[2]);
    spans s = {.box = velo_snapped_bounds(snapped, r->layer->rect),
               .left.x = {-INFINITY},
               .right.x = {INFINITY},
               .id = id_of(r, number, screen, area > 0)};
    if (area == 0 || s.id == VELO_NO_TRIANGLE || velo_rect_is_empty(s.box))
        return;
    for (int i = 0; i < 3; i++)
        add_edge(&s, snapped[i], snapped[(i + 1) % 3], area > 0 ? 1 : -1);
    set_up_nearness(&s, corners);
    WITH_RECORDING(r, fill, r, &s);
}
