/* The reference engine: find, shade and paint, one fragment at a time. */
#include "image/color.h"
#include "image/image.h"
#include "pipeline/triangle.h"

static void report(const velo_drawing *drawing, velo_outcome outcome, const velo_fragment *fragment)
{
    velo_drawing_report(drawing, (velo_trace_event){.outcome = outcome, .fragment = fragment});
}

static size_t index_of(const velo_drawing *drawing, const velo_fragment *fragment)
{
    return velo_layer_index(drawing->layer, fragment->x, fragment->y);
}

static int32_t id_of(const velo_drawing *drawing, bool front)
{
    return velo_triangle_id(drawing->shape->first_triangle + drawing->triangle, drawing->screen,
                            front);
}

float velo_drawing_rank(const velo_drawing *drawing, const velo_fragment *fragment)
{
    return drawing->pass->face_depth ? -drawing->centroid_depth : fragment->nearness;
}

static bool is_hole(const velo_drawing *drawing, const velo_fragment *fragment, bool front)
{
    if (drawing->shape->alpha != VELO_ALPHA_CUTOUT)
        return false;
    const velo_surface surface = velo_drawing_surface(drawing, fragment, front);
    const velo_color color =
        velo_run_fragment_shader(drawing->shape->material, &surface, surface.base);
    return velo_is_hole(VELO_ALPHA_CUTOUT, color.a);
}

velo_outcome velo_drawing_test(const velo_drawing *drawing, const velo_fragment *fragment,
                               bool front)
{
    const velo_layer *layer = drawing->layer;
    const size_t i = index_of(drawing, fragment);
    if (layer->limit && !(fragment->nearness < layer->limit[i]))
        return VELO_FRAGMENT_MASKED;
    if (!velo_depth_test(velo_drawing_rank(drawing, fragment), layer->nearness[i]))
        return VELO_FRAGMENT_HIDDEN;
    return is_hole(drawing, fragment, front) ? VELO_FRAGMENT_CUT_OUT : VELO_FRAGMENT_NEAREST;
}

/* The premultiplied colour of a surface: its own, mixed with what it mirrors, laid over `under`. */
static velo_color color_of(const velo_drawing *drawing, const velo_fragment *fragment,
                           const velo_surface *surface, velo_color under)
{
    const velo_material *material = drawing->shape->material;
    velo_notes *notes = drawing->face.notes;
    velo_color color =
        velo_light_surface(drawing->pass->lighting, &drawing->face, surface, fragment->weights);
    color = velo_reflect_environment(&drawing->pass->surroundings, &drawing->face, surface, color);
    color = velo_run_fragment_shader(material, surface, color);
    const float coverage = velo_coverage(material, drawing->shape->alpha, color.a);
    color.a = 1;
    velo_note(notes, own, color);
    if (material->mirror > 0 && drawing->reflected) {
        const velo_color seen = velo_layer_color(drawing->reflected, index_of(drawing, fragment));
        color = velo_color_mix(color, seen, material->mirror);
        velo_note(notes, bounced, true);
        velo_note(notes, mirrored, seen);
    }
    velo_note(notes, under, under);
    if (material->blend == VELO_BLEND_ADD) {
        velo_note(notes, added, coverage);
        return velo_add_light(velo_color_scale(color, coverage), under);
    }
    velo_note(notes, coverage, coverage);
    /* A mirror that reflects a clear background is clear, yet it hides as much as ever. So it is
     * blended as if it were not, and the alpha that it lacks is taken off afterwards. */
    const float lacking = coverage * (1 - color.a);
    color.a = 1;
    color = velo_blend(velo_color_scale(color, coverage), under);
    color.a -= lacking;
    return color;
}

static void put_color(const velo_drawing *drawing, velo_outcome outcome,
                      const velo_fragment *fragment, const velo_surface *surface, velo_color color)
{
    velo_layer_set_color(drawing->layer, index_of(drawing, fragment), color);
    velo_drawing_report(
        drawing, (velo_trace_event){
                     .outcome = outcome, .fragment = fragment, .surface = surface, .color = color});
}

static void draw_run(velo_drawing *drawing, velo_run run)
{
    velo_drawing_start_shape(drawing, run.shape);
    for (int i = 0; i < run.count; i++)
        velo_draw_triangle(drawing, run.triangles[i]);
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
        if (pass->narrow)
            draw_run(drawing, pass->narrow(pass, drawing->layer, shape));
        else
            draw_shape(drawing, shape);
    }
}

/* ---- Resolve ---- */

/* Each sample is clamped first, or one glaring sample would fill its pixel and leave a jagged edge.
 */
static void resolve(const velo_layer *layer, int side, velo_pixels pixels)
{
    for (int y = layer->rect.top; y < layer->rect.bottom; y += side) {
        for (int x = layer->rect.left; x < layer->rect.right; x += side) {
            velo_color sum = {0};
            for (int k = 0; k < side * side; k++) {
                const size_t i = velo_layer_index(layer, x + k % side, y + k / side);
                sum = velo_color_add(sum, velo_color_clamp(velo_layer_color(layer, i)));
            }
            velo_color_to_pixel(velo_color_scale(sum, 1.0f / (side * side)),
                                velo_pixel_at(pixels, x / side, y / side));
        }
    }
}

/* ---- Find ---- */

static void find_fragment(const velo_drawing *drawing, const velo_fragment *fragment, bool front)
{
    const velo_layer *layer = drawing->layer;
    const velo_outcome outcome = velo_drawing_test(drawing, fragment, front);
    if (outcome == VELO_FRAGMENT_NEAREST) {
        const size_t i = index_of(drawing, fragment);
        layer->nearness[i] = velo_drawing_rank(drawing, fragment);
        if (layer->triangle)
            layer->triangle[i] = id_of(drawing, front);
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

static void shade_fragment(const velo_drawing *drawing, const velo_fragment *fragment, bool front)
{
    if (drawing->layer->triangle[index_of(drawing, fragment)] != id_of(drawing, front))
        return;
    const velo_surface surface = velo_drawing_surface(drawing, fragment, front);
    put_color(drawing, VELO_FRAGMENT_SHADED, fragment, &surface,
              color_of(drawing, fragment, &surface, (velo_color){0}));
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
        resolve(layer, 1, layer->picture);
}

/* ---- Paint ---- */

static void paint_fragment(const velo_drawing *drawing, const velo_fragment *fragment, bool front)
{
    const velo_outcome outcome = velo_drawing_test(drawing, fragment, front);
    if (outcome != VELO_FRAGMENT_NEAREST) {
        report(drawing, outcome, fragment);
        return;
    }
    const size_t i = index_of(drawing, fragment);
    if (drawing->hides)
        drawing->layer->nearness[i] = velo_drawing_rank(drawing, fragment);
    const velo_surface surface = velo_drawing_surface(drawing, fragment, front);
    put_color(drawing, VELO_FRAGMENT_PAINTED, fragment, &surface,
              color_of(drawing, fragment, &surface, velo_layer_color(drawing->layer, i)));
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
    draw_run(&drawing, *run);
}

const velo_engine_operations *velo_reference_engine(void)
{
    static const velo_engine_operations operations = {find, shade, paint, resolve, .lanes = 1};
    return &operations;
}
