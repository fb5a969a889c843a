/* The heart of baking. The usual stages run, but each triangle is rasterized where it lies in the
 * atlas, not where a camera sees it. So a fragment is a texel, and is lit like any other. */
#include "render/bake/texels.h"

#include "image/color.h"
#include "image/image.h"

enum { BAND_ROWS = 32 };

typedef struct {
    velo_color sum; /* premultiplied */
    int count;
} tally;

typedef struct {
    const velo_shape *shape;
    velo_draw_state state;
    const velo_atlas *atlas;
    bool front;
    int side; /* a texel is side x side samples */
    velo_pixels pixels;
    velo_source *sources;
    tally *tallies; /* a band for each thread */
} job;

/* Some whole rows of texels, and the triangle that is being drawn into them. */
typedef struct {
    const job *job;
    int top, bottom;
    tally *tallies;
    velo_triangle triangle;
    velo_screen_vertex in_atlas[3]; /* in samples */
} band;

static tally *tally_at(const band *b, int x, int y)
{
    return &b->tallies[(y - b->top) * b->job->pixels.width + x];
}

static void light_fragment(const velo_fragment *fragment, void *context)
{
    const band *b = context;
    const job *j = b->job;
    const velo_compiled_material *material = j->state.material;
    velo_fragment on_side = *fragment;
    on_side.counter_clockwise = j->front == j->state.front_is_counter_clockwise;
    velo_surface surface = velo_surface_at(&b->triangle, &on_side);
    surface.to_eye = surface.normal;
    velo_color color = velo_light_surface(&b->triangle, &on_side, &surface);
    color = velo_run_fragment_shader(material, &surface, color);
    const bool has_alpha = velo_needs(material, VELO_NEEDS_ALPHA_TEST | VELO_NEEDS_ALPHA_BLEND);
    color.a = has_alpha ? velo_clamp(color.a, 0, 1) : 1;

    tally *texel = tally_at(b, fragment->x / j->side, fragment->y / j->side);
    texel->sum = velo_color_add(texel->sum, velo_color_clamp(velo_premultiply(color)));
    texel->count++;
}

static void fill_triangle(band *b)
{
    const int side = b->job->side;
    const velo_rect bounds = {0, b->top * side, b->job->pixels.width * side, b->bottom * side};
    velo_rasterize_flat(b->in_atlas, bounds, light_fragment, b);
}

/* A triangle thinner than a texel may cover no sample, and yet be seen. So each texel that an edge
 * crosses, and that is still empty, is lit at a point of that edge. */
static void trace_edge(band *b, const velo_screen_vertex *from, const velo_screen_vertex *to)
{
    const int side = b->job->side;
    const velo_vec2 way = {to->pixel.x - from->pixel.x, to->pixel.y - from->pixel.y};
    const int steps = 1 + (int)(2 * hypotf(way.x, way.y) / side);
    const velo_vec3 change = velo_vec3_sub(to->weights, from->weights);
    const velo_vec3 slope = velo_vec3_scale(change, 2.0f / (steps * side));
    for (int i = 0; i < steps; i++) {
        const float t = (i + 0.5f) / steps;
        const velo_fragment fragment = {
            .x = (int)(from->pixel.x + t * way.x),
            .y = (int)(from->pixel.y + t * way.y),
            .weights = velo_vec3_add(from->weights, velo_vec3_scale(change, t)),
            .weights_dx = slope};
        const int y = fragment.y / side;
        if (y >= b->top && y < b->bottom && tally_at(b, fragment.x / side, y)->count == 0)
            light_fragment(&fragment, b);
    }
}

static void trace_edges(band *b)
{
    for (int i = 0; i < 3; i++)
        trace_edge(b, &b->in_atlas[i], &b->in_atlas[(i + 1) % 3]);
}

/* Returns false if the triangle misses the band. */
static bool start_triangle(band *b, uint32_t triangle)
{
    const job *j = b->job;
    const velo_vec2 *at = &j->atlas->corners[3 * (size_t)triangle];
    if (velo_max(at[0].y, velo_max(at[1].y, at[2].y)) < b->top - 1 ||
        velo_min(at[0].y, velo_min(at[1].y, at[2].y)) > b->bottom + 1)
        return false;
    velo_vertex vertices[3];
    for (int i = 0; i < 3; i++) {
        vertices[i] = velo_indexed_vertex(&j->shape->mesh->data, 3 * (size_t)triangle + i);
        b->in_atlas[i] = (velo_screen_vertex){
            {at[i].x * j->side, at[i].y * j->side}, .w = 1, .weights = {i == 0, i == 1, i == 2}};
    }
    velo_transform_to_view(&b->triangle, &j->state, vertices, triangle);
    velo_transform_to_world(&b->triangle);
    return true;
}

static void each_triangle(band *b, void (*draw)(band *b))
{
    const velo_atlas *atlas = b->job->atlas;
    for (size_t i = 0; i < atlas->charts.count; i++) {
        const velo_chart *chart = &atlas->charts.items[i];
        if (chart->cell.bottom <= b->top || chart->cell.top >= b->bottom)
            continue;
        for (size_t k = 0; k < chart->count; k++)
            if (start_triangle(b, atlas->triangles[chart->first + k]))
                draw(b);
    }
}

/* Averages each texel's samples, and leaves the tallies empty for the next band. */
static void resolve(const band *b)
{
    const job *j = b->job;
    for (int y = b->top; y < b->bottom; y++) {
        for (int x = 0; x < j->pixels.width; x++) {
            tally *texel = tally_at(b, x, y);
            const velo_color color = texel->count
                                         ? velo_color_scale(texel->sum, 1.0f / texel->count)
                                         : (velo_color){0, 0, 0, 1};
            velo_color_to_pixel(color, velo_pixel_at(j->pixels, x, y));
            j->sources[y * j->pixels.width + x] =
                texel->count ? (velo_source){(int16_t)x, (int16_t)y} : VELO_NO_SOURCE;
            *texel = (tally){0};
        }
    }
}

static void light_band(void *context, int thread, size_t item)
{
    const job *j = context;
    const int top = (int)item * BAND_ROWS;
    band b = {.job = j,
              .top = top,
              .bottom = velo_min_int(top + BAND_ROWS, j->pixels.height),
              .tallies = j->tallies + (size_t)thread * BAND_ROWS * j->pixels.width};
    each_triangle(&b, fill_triangle);
    each_triangle(&b, trace_edges);
    resolve(&b);
}

static void fill_gutter(void *context, int thread, size_t item)
{
    (void)thread;
    const job *j = context;
    velo_fill_gutter(j->pixels, j->sources, j->atlas->charts.items[item].cell);
}

bool velo_light_texels(velo_pool *pool, const velo_frame *frame, const velo_shape *shape,
                       const velo_atlas *atlas, bool front, velo_pixels pixels, velo_error *error)
{
    const size_t width = (size_t)pixels.width, threads = (size_t)velo_pool_size(pool);
    job j = {.shape = shape,
             .state = velo_draw_state_of(&frame->pass, shape),
             .atlas = atlas,
             .front = front,
             .side = velo_min_int(frame->side, 2),
             .pixels = pixels,
             .sources = velo_allocate(width * pixels.height, sizeof *j.sources, error),
             .tallies = velo_allocate(threads * BAND_ROWS * width, sizeof *j.tallies, error)};
    /* A highlight depends on the eye, so no texture can hold it. A glow is added when drawing. */
    velo_compiled_material matte = shape->material;
    matte.specular = matte.emission = (velo_color){0};
    matte.needs &= ~(unsigned)VELO_NEEDS_AFFINE_UVS;
    j.state.material = &matte;

    const bool ready = j.sources && j.tallies;
    if (ready) {
        velo_pool_run(pool, (size_t)(pixels.height + BAND_ROWS - 1) / BAND_ROWS, light_band, &j);
        velo_pool_run(pool, atlas->charts.count, fill_gutter, &j);
    }
    free(j.sources);
    free(j.tallies);
    return ready;
}
