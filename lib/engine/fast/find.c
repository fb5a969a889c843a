/* Find: the clusters that a layer may see are drawn near to far, so that many of the later ones
 * turn out to be hidden before any of their triangles is touched. Ties in depth go to the lower
 * triangle number, so the order changes nothing in the result. */
#include "engine/fast/cull.h"
#include "engine/fast/target.h"

enum { DEPTH_STEPS = 128 };

INLINE void clear_block(const velo_layer *layer, size_t i, ints open)
{
    if (layer->limit)
        open &= load(layer->limit + i) > -INFINITY;
    store(layer->nearness + i, negated_where(open, splat(INFINITY)));
    if (layer->triangle)
        store_ints(layer->triangle + i, CLOSED - open * (VELO_NO_TRIANGLE - CLOSED));
}

static void clear(const velo_layer *shared)
{
    const velo_layer layer = *shared;
    const int first = block_start(layer.rect.left), last = block_start(layer.rect.right - 1);
    for (int y = layer.rect.top; y < layer.rect.bottom; y++) {
        size_t i = velo_layer_index(&layer, first, y);
        ints open = first + lane_numbers() >= layer.rect.left;
        for (int x = first; x < last; x += LANES, i += LANES, open = splat_int(-1))
            clear_block(&layer, i, open);
        clear_block(&layer, i, open & (last + lane_numbers() < layer.rect.right));
    }
}

static bool is_hidden(const velo_layer *layer, const candidate *c)
{
    const int x = layer->rect.left, y = layer->rect.top;
    const velo_rect box = {x + c->left, y + c->top, x + c->right + 1, y + c->bottom + 1};
    return c->nearness < INFINITY && hides(layer, box, c->nearness);
}

/* A counting sort into a few steps of depth. A rough order is all that is needed. */
static void sort_near_to_far(const candidate *list, int count, uint16_t *order)
{
    float nearest = INFINITY, farthest = -INFINITY;
    for (int i = 0; i < count; i++) {
        nearest = velo_min(list[i].depth, nearest);
        farthest = velo_max(list[i].depth, farthest);
    }
    const float per_depth = DEPTH_STEPS / (farthest - nearest);
    uint8_t steps[MAX_CANDIDATES];
    uint16_t starts[DEPTH_STEPS + 1] = {0};
    for (int i = 0; i < count; i++) {
        steps[i] = (uint8_t)velo_clamp((list[i].depth - nearest) * per_depth, 0, DEPTH_STEPS - 1);
        starts[steps[i] + 1]++;
    }
    for (int step = 0; step < DEPTH_STEPS; step++)
        starts[step + 1] += starts[step];
    for (int i = 0; i < count; i++)
        order[starts[steps[i]]++] = (uint16_t)i;
}

/* How far from the eye a ray can be where it passes the near limit. */
static float reach_of_near_limit(const velo_lens *lens)
{
    if (!velo_is_perspective(lens->projection) || velo_traits(lens->projection)->bends_at_screen)
        return INFINITY;
    const float across = velo_max(fabsf(lens->picture.left), fabsf(lens->picture.right));
    const float up = velo_max(fabsf(lens->picture.bottom), fabsf(lens->picture.top));
    return lens->near_depth * (1 + across + up);
}

/* Whether every ray starts outside a shape. A side reaches past the eye, and so does its sphere,
 * but its box can still show that the eye is well clear of it. */
static bool is_seen_from_outside(const velo_pass *pass, size_t number)
{
    const velo_sphere sphere = pass->shapes->spheres[number];
    const velo_lens *lens = &pass->viewport->lens;
    const velo_vec3 center = velo_mat4_point(pass->view, sphere.center);
    if (velo_lens_depth(lens, center) - sphere.radius > lens->near_depth)
        return true;
    const velo_shape *shape = &pass->shapes->items[number];
    const velo_box box = velo_box_transform(shape->mesh->box, &shape->to_world);
    const velo_vec3 eye = velo_mat4_point(pass->view_to_world, velo_v3(0, 0, 0));
    const velo_vec3 gap =
        velo_vec3_sub(velo_box_size(velo_box_include(box, eye)), velo_box_size(box));
    const float rounding = VELO_SPHERE_SLACK * (velo_vec3_length(eye) + sphere.radius);
    return velo_vec3_length(gap) > reach_of_near_limit(lens) + rounding;
}

/* The inside of a closed, opaque shape shows only if something has cut the shape open. */
static bool hides_its_back(const velo_pass *pass, const velo_layer *layer, size_t number)
{
    const velo_shape *shape = &pass->shapes->items[number];
    return shape->mesh->solid && shape->alpha != VELO_ALPHA_CUTOUT && !layer->limit &&
           !pass->face_depth && pass->viewport->rule == VELO_CLIP_EXACT &&
           is_seen_from_outside(pass, number);
}

static void draw_candidates(const candidate *list, int count, void *context)
{
    raster *r = context;
    uint16_t order[MAX_CANDIDATES];
    sort_near_to_far(list, count, order);
    for (int i = 0; i < count; i++) {
        const candidate *c = &list[order[i]];
        if (is_hidden(r->layer, c))
            continue;
        const velo_shape *shape = &r->pass->shapes->items[c->shape];
        if (shape != r->shape) {
            velo_fast_start_shape(r, shape);
            r->cull_back |= hides_its_back(r->pass, r->layer, c->shape);
        }
        velo_fast_draw_cluster(r, c->cluster, c->whole);
    }
}

void velo_fast_find(const velo_pass *pass, const velo_layer *layer)
{
    clear(layer);
    batch cut_outs;
    start_batch(&cut_outs, pass, layer, NULL, BATCH_FIND);
    raster r = {.pass = pass, .layer = layer, .batch = &cut_outs};
    velo_fast_cull(pass, layer, draw_candidates, &r);
    velo_fast_flush(&cut_outs);
}
