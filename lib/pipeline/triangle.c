/* One triangle, from its mesh to its fragments. Begin at velo_draw_triangle, near the end. */
#include "pipeline/triangle.h"

#include "math/precise.h"
#include "pipeline/flat.h"
#include "pipeline/in_view.h"

static void report(const velo_drawing *drawing, velo_outcome outcome)
{
    velo_drawing_report(drawing, (velo_trace_event){.outcome = outcome});
}

void velo_drawing_start_shape(velo_drawing *drawing, const velo_shape *shape)
{
    drawing->shape = shape;
    drawing->to_view = velo_mat4_mul(drawing->pass->view, shape->to_world);
    drawing->face.material = shape->material;
}

/* Works out once what the triangle's fragments will need for their colours. */
static void prepare_face(velo_drawing *drawing, const velo_vec3 in_view[3])
{
    const velo_shape *shape = drawing->shape;
    const velo_lens *lens = &drawing->pass->viewport->lens;
    velo_face *face = &drawing->face;
    float divisors[3];
    for (int i = 0; i < 3; i++) {
        const velo_vertex corner =
            velo_indexed_vertex(&shape->mesh->data, 3 * drawing->triangle + i);
        face->corners[i] = velo_transform_vertex(corner, shape->to_world, shape->normal_matrix);
        face->to_eye[i] = velo_pass_to_eye(drawing->pass, in_view[i]);
        divisors[i] = velo_lens_divisor(lens, velo_lens_depth(lens, in_view[i]));
    }
    const velo_vec3 normal = velo_mesh_face_normal(shape->mesh, drawing->triangle);
    face->normal = velo_vec3_unit(velo_mat3_apply(shape->normal_matrix, normal));
    face->divisors = velo_v3(divisors[0], divisors[1], divisors[2]);
    drawing->centroid_depth = velo_lens_depth(lens, velo_centroid(in_view));
}

static bool is_front(const velo_drawing *drawing, bool counter_clockwise)
{
    return counter_clockwise == velo_front_is_counter_clockwise(drawing->pass, drawing->shape);
}

static bool is_culled(const velo_drawing *drawing, bool counter_clockwise)
{
    return !is_front(drawing, counter_clockwise) && velo_culls_back(drawing->pass, drawing->shape);
}

/* The rasterizers hand each fragment to this. */
static void pass_on(const velo_fragment *fragment, void *context)
{
    const velo_drawing *drawing = context;
    if (!is_culled(drawing, fragment->counter_clockwise))
        drawing->step(drawing, fragment, is_front(drawing, fragment->counter_clockwise));
}

/* A flat lens has one screen, or two if it is hybrid. Clipping leaves a fan of triangles on each.
 */
static void draw_flat(velo_drawing *drawing, const velo_vec3 in_view[3])
{
    const velo_viewport *viewport = drawing->pass->viewport;
    velo_fan fans[2];
    bool seen = false, wanted = false;
    for (int i = 0; i < viewport->screen_count; i++) {
        velo_fan_on_screen(&fans[i], &viewport->screens[i], in_view, viewport->lens.width,
                           viewport->lens.height);
        seen |= fans[i].count > 0;
        wanted |= fans[i].count > 0 && !is_culled(drawing, fans[i].winding > 0);
    }
    report(drawing, wanted ? VELO_TRIANGLE_DRAWN
                    : seen ? VELO_TRIANGLE_CULLED
                           : VELO_TRIANGLE_CLIPPED);
    if (!wanted)
        return;
    prepare_face(drawing, in_view);
    for (int i = 0; i < viewport->screen_count; i++) {
        drawing->screen = i;
        for (int piece = 0; piece < fans[i].count; piece++)
            velo_rasterize_flat(fans[i].triangles[piece], drawing->layer->rect, pass_on, drawing);
    }
}

static void draw_curved(velo_drawing *drawing, const velo_vec3 in_view[3])
{
    /* Parallel rays from the axis can see both sides of one triangle, so there each fragment is
     * culled by itself. From a single eye, a triangle shows just one side. */
    const velo_viewport *viewport = drawing->pass->viewport;
    const velo_dvec3 normal = velo_area_normal(in_view[0], in_view[1], in_view[2]);
    if (velo_is_perspective(viewport->lens.projection) &&
        is_culled(drawing, velo_dvec3_dot(normal, velo_widen(in_view[0])) < 0)) {
        report(drawing, VELO_TRIANGLE_CULLED);
        return;
    }
    report(drawing, VELO_TRIANGLE_DRAWN);
    prepare_face(drawing, in_view);
    velo_rasterize_curved(&viewport->cut, in_view, drawing->layer->rect, pass_on, drawing);
}

void velo_draw_triangle(velo_drawing *drawing, uint32_t triangle)
{
    const velo_viewport *viewport = drawing->pass->viewport;
    drawing->triangle = triangle;
    if (!drawing->again)
        ++*drawing->layer->triangles_drawn;
    velo_vec3 *in_view = drawing->in_view;
    velo_triangle_in_view(drawing->shape->mesh, triangle, &drawing->to_view, in_view);

    if (!velo_rule_keeps(viewport->rule, &viewport->lens, in_view))
        report(drawing, VELO_TRIANGLE_DROPPED);
    else if (velo_is_curved(viewport->lens.projection))
        draw_curved(drawing, in_view);
    else
        draw_flat(drawing, in_view);
}

void velo_draw_run(velo_drawing *drawing, const velo_run *run)
{
    velo_drawing_start_shape(drawing, run->shape);
    for (int i = 0; i < run->count; i++)
        velo_draw_triangle(drawing, run->triangles[i]);
}
