/* Lines and wireframe: ribbons are collected in a small mesh, which is painted whenever it fills.
 */
#include "render/outline.h"

#include "image/color.h"
#include "render/ribbon.h"

enum { ROOM = 8 * VELO_RIBBON_JOINTS, SPARE = 4 };

typedef struct {
    velo_vec3 positions[ROOM + SPARE]; /* in world space */
    velo_vec2 uvs[ROOM + SPARE];
    velo_color colors[ROOM + SPARE];
    uint32_t indices[3 * ROOM + SPARE], sources[ROOM], order[ROOM];
} ribbon_arrays;

typedef struct {
    velo_worker *worker;
    const velo_shape *original;
    velo_mat4 to_view;
    bool plain; /* vertex colours are ignored */

    /* What the engine is given in place of the original shape and the pass. */
    velo_viewport viewport;
    velo_pass pass;
    velo_material material;
    velo_mesh mesh;
    velo_shape shape;
    ribbon_arrays *arrays;
} pen;

static velo_material material_for(const velo_shape *shape, const velo_settings *settings)
{
    velo_material material = *shape->material;
    if (shape->mesh->data.primitive == VELO_TRIANGLES) {
        const bool overlay = settings->wireframe == VELO_WIREFRAME_OVERLAY;
        material = velo_material_defaults();
        material.color = overlay ? settings->wire_color : shape->material->color;
        material.color.a = 1;
        material.line_width = shape->material->line_width;
    }
    material.shading = VELO_SHADING_UNLIT;
    material.reflect = 0;
    material.cull_back = false;
    return material;
}

static void take_up(pen *p, const velo_pass *pass)
{
    const velo_settings *settings = &p->worker->frame->settings;
    const bool wire = p->original->mesh->data.primitive == VELO_TRIANGLES;
    p->to_view = velo_mat4_mul(pass->view, p->original->to_world);
    p->plain = wire && settings->wireframe == VELO_WIREFRAME_OVERLAY;

    /* The clipping rule has had its say on each whole line, and is not asked about the pieces. */
    p->viewport = *pass->viewport;
    p->viewport.rule = VELO_CLIP_EXACT;
    p->pass = *pass;
    p->pass.viewport = &p->viewport;
    p->material = material_for(p->original, settings);
    p->mesh.data = (velo_mesh_data){.positions = p->arrays->positions,
                                    .uvs = p->arrays->uvs,
                                    .colors = p->arrays->colors,
                                    .indices = p->arrays->indices};
    p->shape = (velo_shape){.node = p->original->node,
                            .mesh = &p->mesh,
                            .material = &p->material,
                            .alpha = wire ? VELO_ALPHA_AUTO : p->original->alpha,
                            .to_world = velo_mat4_identity(),
                            .normal_matrix = velo_mat3_identity(),
                            .stretch = 1,
                            .sources = p->arrays->sources};
}

static void flush(pen *p)
{
    const velo_run run = {&p->shape, p->arrays->order, (int)p->mesh.count,
                          .hides = velo_outline_hides(p->worker->frame, p->original)};
    if (run.count > 0) {
        /* The tuned engine measures a triangle's edges against the size of its mesh. */
        p->mesh.ball =
            velo_ball_around(p->arrays->positions, p->arrays->indices, 3 * (size_t)run.count);
        p->worker->engine->paint(&p->pass, &p->worker->layers[p->pass.bounce], &run, NULL);
    }
    p->mesh.count = 0;
    p->mesh.data.vertex_count = 0;
}

static void add_vertex(pen *p, velo_vec3 in_view, const velo_vertex ends[2], float along)
{
    const size_t i = p->mesh.data.vertex_count++;
    const velo_vec2 from = ends[0].uv, to = ends[1].uv;
    p->arrays->positions[i] = velo_mat4_point(p->pass.view_to_world, in_view);
    p->arrays->uvs[i] = velo_v2(from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along);
    p->arrays->colors[i] =
        p->plain ? VELO_WHITE : velo_color_mix(ends[0].color, ends[1].color, along);
}

/* Joins the last three vertices, as in a strip. */
static void add_triangle(pen *p, uint32_t source)
{
    const uint32_t triangle = p->mesh.count++;
    for (uint32_t k = 0; k < 3; k++)
        p->arrays->indices[3 * triangle + k] = (uint32_t)p->mesh.data.vertex_count - 3 + k;
    p->arrays->sources[triangle] = source;
    p->arrays->order[triangle] = triangle;
}

static bool comes_first(velo_vec3 a, velo_vec3 b)
{
    return a.x != b.x ? a.x < b.x : a.y != b.y ? a.y < b.y : a.z <= b.z;
}

static void add_line(pen *p, uint32_t source, size_t from_corner, size_t to_corner)
{
    const velo_mesh_data *data = &p->original->mesh->data;
    /* Two triangles draw the edge between them. From the same end, they make exactly the same
     * ribbon, and the first stays; from opposite ends, rounding would speckle it with both their
     * colours. */
    const bool forward =
        comes_first(velo_mesh_position(data, from_corner), velo_mesh_position(data, to_corner));
    const velo_vertex ends[2] = {velo_mesh_corner(data, forward ? from_corner : to_corner),
                                 velo_mesh_corner(data, forward ? to_corner : from_corner)};
    velo_ribbon ribbon;
    velo_ribbon_of_line(&ribbon, &p->viewport.lens, velo_mat4_point(p->to_view, ends[0].position),
                        velo_mat4_point(p->to_view, ends[1].position),
                        p->material.line_width * p->worker->frame->side);
    if (p->mesh.data.vertex_count + 2 * (size_t)ribbon.count > ROOM)
        flush(p);
    for (int i = 0; i < 2 * ribbon.count; i++) {
        const velo_joint *joint = &ribbon.joints[i / 2];
        add_vertex(p, i % 2 ? joint->right : joint->left, ends, joint->along);
        if (i >= 2)
            add_triangle(p, source);
    }
}

void velo_paint_outlines(velo_worker *worker, const velo_pass *pass, const velo_run *run)
{
    ribbon_arrays arrays;
    pen p = {.worker = worker, .original = run->shape, .arrays = &arrays};
    take_up(&p, pass);
    const size_t corners = (size_t)velo_corner_count(&run->shape->mesh->data);
    const size_t edges = corners == 2 ? 1 : 3;
    for (int i = 0; i < run->count; i++) {
        const size_t first = run->triangles[i] * corners;
        for (size_t k = 0; k < edges; k++)
            add_line(&p, run->triangles[i], first + k, first + (k + 1) % corners);
    }
    flush(&p);
}
