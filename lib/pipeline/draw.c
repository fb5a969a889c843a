/* The pipeline, from a triangle to its pixels. Read this file from the top. Each step names the
 * chapter that tells it in full, and pipeline.h has the types that they hand to each other.
 *
 *     for each triangle:   transform, cull, clip, project
 *     for each pixel:      cover, test depth, interpolate, light, blend, write
 */
#include "pipeline/pipeline.h"

static void draw_on_flat_screen(velo_triangle *triangle);
static void draw_on_curved_screen(velo_triangle *triangle);
static void draw_pixel(int x, int y, void *triangle);
static velo_outcome test_fragment(const velo_triangle *triangle, const velo_fragment *fragment);

/* ---- For each triangle ---- */

void velo_draw_triangle(const velo_draw_state *state, const velo_vertex vertices[3],
                        uint32_t number)
{
    velo_triangle triangle;
    velo_transform_to_view(&triangle, state, vertices, number); /* transform.c */

    const velo_viewport *viewport = state->viewport;
    if (!velo_rule_keeps(viewport->rule, &viewport->lens, triangle.in_view)) /* cull.c */
        velo_report_triangle(&triangle, VELO_TRIANGLE_DROPPED);
    else if (viewport->screen_count > 0)
        draw_on_flat_screen(&triangle);
    else
        draw_on_curved_screen(&triangle);
}

/* Clipping leaves a polygon, which is drawn as a fan of triangles. The loops over screens run only
 * once, unless the projection is a hybrid of two. */
static void draw_on_flat_screen(velo_triangle *triangle)
{
    const velo_draw_state *state = triangle->state;
    const velo_viewport *viewport = state->viewport;
    velo_fan fans[VELO_MAX_SCREENS];
    for (int i = 0; i < viewport->screen_count; i++) {
        const velo_polygon polygon =
            velo_clip_triangle(&viewport->screens[i], triangle->in_view); /* clip.c */
        velo_project_polygon(&fans[i], &polygon, &viewport->lens);        /* project.c */
    }

    const velo_outcome outcome = velo_cull_fans(state, fans); /* cull.c */
    velo_report_triangle(triangle, outcome);
    if (outcome != VELO_TRIANGLE_DRAWN)
        return;

    velo_transform_to_world(triangle); /* transform.c */
    for (int i = 0; i < viewport->screen_count; i++) {
        for (int k = 0; k < fans[i].count; k++) {
            triangle->screen = i;
            triangle->piece = velo_set_up_piece(fans[i].triangles[k]); /* rasterize.c */
            velo_fill_triangle(fans[i].triangles[k], state->target.rect, draw_pixel, triangle);
        }
    }
}

/* A curved screen is rasterized in view space, so there is nothing to clip or project. */
static void draw_on_curved_screen(velo_triangle *triangle)
{
    const velo_draw_state *state = triangle->state;
    const velo_outcome outcome = velo_cull_in_view(state, triangle->in_view); /* cull.c */
    velo_report_triangle(triangle, outcome);
    if (outcome != VELO_TRIANGLE_DRAWN)
        return;

    velo_transform_to_world(triangle); /* transform.c */
    velo_rasterize_curved(&state->viewport->cut, triangle->in_view, state->target.rect,
                          velo_draw_fragment, triangle); /* rasterize_curved.c */
}

/* ---- For each pixel that it covers ---- */

static void draw_pixel(int x, int y, void *triangle)
{
    const velo_piece *piece = &((const velo_triangle *)triangle)->piece;
    const velo_fragment fragment = velo_fragment_at(piece, x, y); /* rasterize.c */
    velo_draw_fragment(&fragment, triangle);
}

void velo_draw_fragment(const velo_fragment *fragment, void *context)
{
    const velo_triangle *triangle = context;
    const velo_draw_state *state = triangle->state;
    const velo_compiled_material *material = state->material;
    const velo_framebuffer *target = &state->target;
    const size_t i = velo_framebuffer_index(target, fragment->x, fragment->y);
    if (velo_is_culled(state, fragment->counter_clockwise) || !velo_was_visible(triangle, fragment))
        return;

    velo_fragment_result r = {.outcome = test_fragment(triangle, fragment), .coverage = 1};
    const bool shows = r.outcome == VELO_FRAGMENT_NEAREST;

    if (shows && state->writes_color) {
        r.surface = velo_surface_at(triangle, fragment);            /* interpolate.c, texture.c */
        r.lit = velo_light_surface(triangle, fragment, &r.surface); /* light.c, shadow.c */
        r.own = velo_reflect_environment(state, &r.surface, r.lit); /* light.c */
        r.own = velo_run_fragment_shader(material, &r.surface, r.own); /* material.c */

        r.coverage = velo_coverage(material, r.own.a); /* blend.c, from here on */
        r.under = velo_read_pixel(target, fragment->x, fragment->y);
        r.color =
            velo_blend_over(material, velo_add_mirror_image(state, i, r.own), r.coverage, r.under);
        velo_write_pixel(target, fragment->x, fragment->y, r.color);
    }

    /* Only what hides all that is behind it may keep later fragments out. */
    const bool hides = !state->writes_color || velo_hides(material, r.coverage);
    if (shows && hides && state->writes_depth) {
        target->nearness[i] = velo_fragment_nearness(triangle, fragment); /* depth.c */
        if (target->visibility)
            target->visibility[i] = velo_fragment_id(triangle, fragment);
    }
    velo_report_fragment(triangle, fragment, &r);
}

/* VELO_FRAGMENT_NEAREST, or else the first test that it fails. */
static velo_outcome test_fragment(const velo_triangle *triangle, const velo_fragment *fragment)
{
    const velo_framebuffer *target = &triangle->state->target;
    const size_t i = velo_framebuffer_index(target, fragment->x, fragment->y);
    if (triangle->state->after_prepass) /* It has passed them already. */
        return VELO_FRAGMENT_NEAREST;
    if (target->stencil && !(fragment->nearness < target->stencil[i]))
        return VELO_FRAGMENT_MASKED;
    if (!velo_depth_test(velo_fragment_nearness(triangle, fragment),
                         target->nearness[i])) /* depth.c */
        return VELO_FRAGMENT_HIDDEN;
    return velo_alpha_test(triangle, fragment) ? VELO_FRAGMENT_NEAREST
                                               : VELO_FRAGMENT_CUT_OUT; /* blend.c */
}
