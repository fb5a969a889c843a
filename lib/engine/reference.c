/* The reference engine: find, shade and paint. Each sends triangles through triangle.c, and they
 * differ in what they do with a fragment that comes out. */
#include "pipeline/fragment.h"

static void report(const velo_drawing *drawing, velo_outcome outcome, const velo_fragment *fragment)
{
    velo_drawing_report(drawing, (velo_trace_event){.outcome = outcome, .fragment = fragment});
}

static void draw_shape(velo_drawing *drawing, const velo_shape *shape)
{
    velo_drawing_start_shape(drawing, shape);
    for (uint32_t triangle = 0; triangle < shape->mesh->count; triangle++)
        velo_draw_triangle(drawing, triangle);
}

static void draw_shapes(velo_drawing *drawing)
{
    const velo_pass *pass = drawing->pass;
    for (size_t i = pass->first_shape; i < pass->end_shape; i++) {
        const velo_shape *shape = &pass->shapes->items[i];
        if (!velo_pass_draws(pass, shape))
            continue;
        if (pass->narrow) {
            const velo_run few = pass->narrow(pass, drawing->layer, shape);
            velo_draw_run(drawing, &few);
        } else {
            draw_shape(drawing, shape);
        }
    }
}

/* ---- Find: draw the opaque shapes, and keep the nearest triangle at each pixel ---- */

static void find_fragment(const velo_drawing *drawing, const velo_fragment *fragment, bool front)
{
    const velo_layer *layer = drawing->layer;
    const velo_outcome outcome = velo_drawing_test(drawing, fragment, front);
    if (outcome == VELO_FRAGMENT_NEAREST) {
        const size_t i = velo_drawing_index(drawing, fragment);
        layer->nearness[i] = velo_drawing_rank(drawing, fragment);
        if (layer->triangle)
            layer->triangle[i] = velo_drawing_id(drawing, front);
    }
    report(drawing, outcome, fragment);
}

static void find(const velo_pass *pass, const velo_layer *layer)
{
    for (int y = layer->rect.top; y < layer->rect.bottom; y++) {
        for (int x = layer->rect.left; x < layer->rect.right; x++) {
            const size_t i = velo_layer_index(layer, x, y);
            layer->nearness[i] = -INFINITY;
            if (layer->triangle)
                layer->triangle[i] = VELO_NO_TRIANGLE;
        }
    }
    draw_shapes(&(velo_drawing){.pass = pass, .layer = layer, .step = find_fragment});
}

/* ---- Shade: draw everything again, and colour just the fragments that won ---- */

static void put_color(const velo_drawing *drawing, velo_outcome outcome,
                      const velo_fragment *fragment, const velo_surface *surface, velo_color color)
{
    velo_layer_set_color(drawing->layer, velo_drawing_index(drawing, fragment), color);
    velo_drawing_report(
        drawing, (velo_trace_event){
                     .outcome = outcome, .fragment = fragment, .surface = surface, .color = color});
}

static void shade_fragment(const velo_drawing *drawing, const velo_fragment *fragment, bool front)
{
    if (drawing->layer->triangle[velo_drawing_index(drawing, fragment)] !=
        velo_drawing_id(drawing, front))
        return;
    const velo_surface surface = velo_drawing_surface(drawing, fragment, front);
    put_color(drawing, VELO_FRAGMENT_SHADED, fragment, &surface,
              velo_drawing_color(drawing, fragment, &surface, (velo_color){0}));
}

static void shade(const velo_pass *pass, const velo_layer *layer, const velo_layer *reflected)
{
    for (int y = layer->rect.top; y < layer->rect.bottom; y++) {
        for (int x = layer->rect.left; x < layer->rect.right; x++) {
            const size_t i = velo_layer_index(layer, x, y);
            if (!layer->limit || layer->limit[i] > -INFINITY)
                velo_layer_set_color(layer, i, velo_backdrop(pass, x, y));
        }
    }
    velo_notes notes;
    draw_shapes(&(velo_drawing){.pass = pass,
                                .layer = layer,
                                .reflected = reflected,
                                .step = shade_fragment,
                                .again = true,
                                .face.notes = pass->trace ? &notes : NULL});
    if (layer->picture.rgba)
        velo_resolve(layer, 1, layer->picture);
}

/* ---- Paint: blend triangles over that, in the order given ---- */

static void paint_fragment(const velo_drawing *drawing, const velo_fragment *fragment, bool front)
{
    const velo_outcome outcome = velo_drawing_test(drawing, fragment, front);
    if (outcome != VELO_FRAGMENT_NEAREST) {
        report(drawing, outcome, fragment);
        return;
    }
    const size_t i = velo_drawing_index(drawing, fragment);
    if (drawing->hides)
        drawing->layer->nearness[i] = velo_drawing_rank(drawing, fragment);
    const velo_surface surface = velo_drawing_surface(drawing, fragment, front);
    put_color(drawing, VELO_FRAGMENT_PAINTED, fragment, &surface,
              velo_drawing_color(drawing, fragment, &surface, velo_layer_color(drawing->layer, i)));
}

static void paint(const velo_pass *pass, const velo_layer *layer, const velo_run *run,
                  const velo_layer *reflected)
{
    velo_notes notes;
    velo_drawing drawing = {.pass = pass,
                            .layer = layer,
                            .reflected = reflected,
                            .step = paint_fragment,
                            .hides = run->hides,
                            .face.notes = pass->trace ? &notes : NULL};
    velo_draw_run(&drawing, run);
}

const velo_engine_operations *velo_reference_engine(void)
{
    static const velo_engine_operations operations = {find, shade, paint, velo_resolve, .lanes = 1};
    return &operations;
}
