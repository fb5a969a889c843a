/* Rasterize, on a flat screen: each pixel that a triangle fills becomes a fragment. */
#include "pipeline/weights.h"

/* A corner's weight on the screen is the share of the triangle's area that lies opposite it. */
typedef struct {
    velo_dvec3 at_first_corner, dx, dy;
} weight_plane;

/* This uses the corners as they were before snapping, or textures would tremble as things move. */
static weight_plane weight_plane_of(const velo_screen_vertex corners[3])
{
    const velo_dvec3 x = {corners[0].pixel.x, corners[1].pixel.x, corners[2].pixel.x};
    const velo_dvec3 y = {corners[0].pixel.y, corners[1].pixel.y, corners[2].pixel.y};
    const double area = (x.y - x.x) * (y.z - y.x) - (x.z - x.x) * (y.y - y.x);
    const double scale = area != 0 ? 1 / area : 0;
    return (weight_plane){{1, 0, 0},
                          velo_dvec3_scale((velo_dvec3){y.y - y.z, y.z - y.x, y.x - y.y}, scale),
                          velo_dvec3_scale((velo_dvec3){x.z - x.y, x.x - x.z, x.y - x.x}, scale)};
}

static velo_vec3 screen_weights(const weight_plane *plane, double right, double down)
{
    const velo_dvec3 weights =
        velo_dvec3_add(plane->at_first_corner, velo_dvec3_add(velo_dvec3_scale(plane->dx, right),
                                                              velo_dvec3_scale(plane->dy, down)));
    /* Snapping can take in a pixel that lies just outside. It is moved on to the edge. */
    return velo_shares((velo_dvec3){weights.x > 0 ? weights.x : 0, weights.y > 0 ? weights.y : 0,
                                    weights.z > 0 ? weights.z : 0});
}

static velo_dvec3 over(velo_dvec3 v, velo_vec3 w)
{
    return (velo_dvec3){v.x / w.x, v.y / w.y, v.z / w.z};
}

static velo_fragment fragment_at(const velo_screen_vertex corners[3], const weight_plane *plane,
                                 int x, int y)
{
    const velo_screen_vertex *a = &corners[0], *b = &corners[1], *c = &corners[2];
    const velo_vec3 s = screen_weights(plane, x + 0.5 - a->pixel.x, y + 0.5 - a->pixel.y);
    const velo_vec3 w = {a->w, b->w, c->w};
    const velo_dvec3 nearness = {a->nearness, b->nearness, c->nearness};
    const velo_dvec3 parts = over(velo_widen(s), w);

    /* This triangle may be a piece of a clipped one. Its corners know their places in that. */
    const velo_vec3 p = a->weights, q = b->weights, r = c->weights;
    return (velo_fragment){
        .x = x,
        .y = y,
        .nearness =
            (float)(velo_dvec3_dot(velo_widen(s), nearness) / velo_dvec3_sum(velo_widen(s))),
        .weights = velo_weigh(p, q, r, velo_perspective_weights(s, w)),
        .weights_dx = velo_weigh(p, q, r, velo_shares_slope(parts, over(plane->dx, w))),
        .weights_dy = velo_weigh(p, q, r, velo_shares_slope(parts, over(plane->dy, w))),
    };
}

typedef struct {
    const velo_screen_vertex *corners;
    weight_plane plane;
    bool counter_clockwise;
    velo_fragment_sink sink;
    void *context;
} triangle;

static void make_fragment(int x, int y, void *context)
{
    const triangle *t = context;
    velo_fragment fragment = fragment_at(t->corners, &t->plane, x, y);
    fragment.counter_clockwise = t->counter_clockwise;
    t->sink(&fragment, t->context);
}

void velo_rasterize_flat(const velo_screen_vertex corners[3], velo_rect bounds,
                         velo_fragment_sink sink, void *context)
{
    triangle t = {corners, weight_plane_of(corners), velo_winding(corners) > 0, sink, context};
    velo_fill_triangle(corners, bounds, make_fragment, &t);
}
