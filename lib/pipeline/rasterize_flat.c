/* Rasterize, on a flat screen: each pixel that a triangle fills becomes a fragment. */
#include "pipeline/weights.h"

/* A corner's weight on the screen is the share of the triangle's area that lies opposite it. The
 * three change evenly, by dx for each pixel to the right and by dy for each pixel down. */
typedef struct {
    velo_dvec3 at_first_corner, dx, dy;
} weight_plane;

/* This uses the corners as they were before snapping, or textures would tremble as things move. */
static weight_plane weight_plane_of(const velo_screen_vertex corners[3])
{
    const double x0 = corners[0].pixel.x, x1 = corners[1].pixel.x, x2 = corners[2].pixel.x;
    const double y0 = corners[0].pixel.y, y1 = corners[1].pixel.y, y2 = corners[2].pixel.y;
    const double twice_area = (x1 - x0) * (y2 - y0) - (x2 - x0) * (y1 - y0);
    const double scale = twice_area != 0 ? 1 / twice_area : 0;
    return (weight_plane){.at_first_corner = {1, 0, 0},
                          .dx = velo_dvec3_scale((velo_dvec3){y1 - y2, y2 - y0, y0 - y1}, scale),
                          .dy = velo_dvec3_scale((velo_dvec3){x2 - x1, x0 - x2, x1 - x0}, scale)};
}

/* The weights at a point that is so many pixels to the right of the first corner, and below it. */
static velo_vec3 screen_weights(const weight_plane *plane, double right, double down)
{
    const velo_dvec3 weights =
        velo_dvec3_add(plane->at_first_corner, velo_dvec3_add(velo_dvec3_scale(plane->dx, right),
                                                              velo_dvec3_scale(plane->dy, down)));
    /* Snapping can take in a pixel that lies just outside. It is moved on to the edge. */
    return velo_shares((velo_dvec3){weights.x > 0 ? weights.x : 0, weights.y > 0 ? weights.y : 0,
                                    weights.z > 0 ? weights.z : 0});
}

static velo_dvec3 divided(velo_dvec3 v, velo_vec3 w)
{
    return (velo_dvec3){v.x / w.x, v.y / w.y, v.z / w.z};
}

static velo_fragment fragment_at(const velo_screen_vertex corners[3], const weight_plane *plane,
                                 int x, int y)
{
    const velo_screen_vertex *a = &corners[0], *b = &corners[1], *c = &corners[2];
    const velo_vec3 on_screen = screen_weights(plane, x + 0.5 - a->pixel.x, y + 0.5 - a->pixel.y);
    const velo_vec3 w = {a->w, b->w, c->w};
    const velo_dvec3 nearness = {a->nearness, b->nearness, c->nearness};
    /* The true weights are shares of these parts, and a mipmap is chosen by how fast they change.
     */
    const velo_dvec3 parts = divided(velo_widen(on_screen), w);

    /* This triangle may be a piece of a clipped one. Its corners know their places in that. */
    const velo_vec3 p = a->weights, q = b->weights, r = c->weights;
    return (velo_fragment){
        .x = x,
        .y = y,
        .nearness = (float)(velo_dvec3_dot(velo_widen(on_screen), nearness) /
                            velo_dvec3_sum(velo_widen(on_screen))),
        .weights = velo_weigh(p, q, r, velo_perspective_weights(on_screen, w)),
        .weights_dx = velo_weigh(p, q, r, velo_shares_slope(parts, divided(plane->dx, w))),
        .weights_dy = velo_weigh(p, q, r, velo_shares_slope(parts, divided(plane->dy, w))),
    };
}

/* What make_fragment needs, each time that velo_fill_triangle calls it with a pixel. */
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
