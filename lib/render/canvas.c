/* The canvas: the stages of the pipeline, with nothing round them. */
#include "base/error.h"
#include "base/memory.h"
#include "engine/shape.h"
#include "image/color.h"
#include "image/image.h"
#include "math/precise.h"
#include "pipeline/flat.h"
#include "pipeline/surface.h"
#include "render/frame/alpha.h"
#include "scene/scene.h"

#include <string.h>
#include <velo/canvas.h>

struct velo_canvas {
    velo_pixels pixels;
    float *nearness;
};

/* One call's work. */
typedef struct {
    velo_canvas *canvas;
    velo_flat_screen screen;
    velo_vec4 eye; /* among the caller's vertices; a direction, under parallel projection */
    velo_material material;
    velo_face face;
    velo_alpha alpha;
} brush;

static void empty_zbuffer(velo_canvas *canvas)
{
    for (size_t i = 0; i < (size_t)canvas->pixels.width * canvas->pixels.height; i++)
        canvas->nearness[i] = -INFINITY;
}

velo_canvas *velo_canvas_create(velo_pixels pixels, velo_error *error)
{
    velo_canvas *canvas =
        velo_check_pixels(pixels, error) ? velo_allocate(1, sizeof *canvas, error) : NULL;
    if (!canvas)
        return NULL;
    canvas->pixels = pixels;
    canvas->nearness = velo_allocate((size_t)pixels.width * pixels.height, sizeof(float), error);
    if (!canvas->nearness) {
        free(canvas);
        return NULL;
    }
    empty_zbuffer(canvas);
    return canvas;
}

void velo_canvas_free(velo_canvas *canvas)
{
    if (canvas)
        free(canvas->nearness);
    free(canvas);
}

void velo_canvas_clear(velo_canvas *canvas, velo_color color)
{
    if (!canvas)
        return;
    uint8_t rgba[4];
    velo_color_to_pixel(velo_premultiply(color), rgba);
    for (int y = 0; y < canvas->pixels.height; y++)
        for (int x = 0; x < canvas->pixels.width; x++)
            memcpy(velo_pixel_at(canvas->pixels, x, y), rgba, sizeof rgba);
    empty_zbuffer(canvas);
}

static brush brush_for(velo_canvas *canvas, velo_mat4 matrix, const velo_material *material)
{
    /* OpenGL's z grows away from the eye. Turned round, z/w is a nearness. */
    const velo_mat4 projection = velo_mat4_mul(velo_mat4_scaling(velo_v3(1, 1, -1)), matrix);
    brush b = {.canvas = canvas,
               .screen = {projection,
                          {{0, 0, -1, 1},
                           {0, 0, 1, 1},
                           {1, 0, 0, 1},
                           {-1, 0, 0, 1},
                           {0, 1, 0, 1},
                           {0, -1, 0, 1}}},
               .eye = {0, 0, 1, 0},
               .material = material ? *material : velo_material_defaults()};
    velo_mat4 inverse;
    if (velo_mat4_inverse(projection, &inverse))
        b.eye = velo_mat4_apply(inverse, b.eye);
    return b;
}

static bool check_brush(const brush *b, velo_error *error)
{
    for (int i = 0; i < 16; i++)
        if (!isfinite(b->screen.projection.m[i / 4][i % 4]))
            return velo_fail(error, VELO_ERROR_INVALID,
                             "the matrix is not finite; look for a division by 0, as when near "
                             "equals far");
    return velo_check_material(&b->material, error);
}

static void draw_fragment(const velo_fragment *fragment, void *context)
{
    const brush *b = context;
    float *stored =
        &b->canvas->nearness[(size_t)fragment->y * b->canvas->pixels.width + fragment->x];
    if (!velo_depth_test(fragment->nearness, *stored))
        return;
    velo_surface surface = velo_surface_at(&b->face, fragment, fragment->counter_clockwise);
    surface.to_eye = velo_vec3_unit(velo_vec3_sub(velo_v3(b->eye.x, b->eye.y, b->eye.z),
                                                  velo_vec3_scale(surface.position, b->eye.w)));
    velo_color color = velo_run_fragment_shader(&b->material, &surface, surface.base);
    if (velo_is_hole(b->alpha, color.a))
        return;

    color.a = velo_coverage(&b->material, b->alpha, color.a);
    uint8_t *pixel = velo_pixel_at(b->canvas->pixels, fragment->x, fragment->y);
    if (b->material.blend == VELO_BLEND_ADD)
        color = velo_add_light(velo_premultiply(color), velo_color_from_pixel(pixel));
    else if (color.a < 1)
        color = velo_blend(velo_premultiply(color), velo_color_from_pixel(pixel));
    else
        *stored = fragment->nearness;
    velo_color_to_pixel(color, pixel);
}

static velo_vec4 in_clip_space(const brush *b, velo_vec3 position)
{
    return velo_mat4_apply(b->screen.projection, velo_v4(position.x, position.y, position.z, 1));
}

/* Takes the corners through the vertex shader, and returns whether they can be drawn. */
static bool load_corners(brush *b, const velo_vertex *corners, int count)
{
    const velo_material *material = &b->material;
    velo_vertex *loaded = b->face.corners;
    bool translucent = false;
    for (int i = 0; i < count; i++) {
        loaded[i] = material->vertex_shader
                        ? material->vertex_shader(corners[i], material->shader_context)
                        : corners[i];
        if (!velo_vec3_is_finite(loaded[i].position))
            return false;
        translucent |= loaded[i].color.a < 1;
    }
    loaded[2] = loaded[count - 1];
    const velo_vec3 p = loaded[0].position, q = loaded[1].position, r = loaded[2].position;
    b->face.material = material;
    b->face.normal = velo_narrow(velo_dvec3_unit(velo_area_normal(p, q, r)));
    b->face.divisors = velo_v3(in_clip_space(b, p).w, in_clip_space(b, q).w, in_clip_space(b, r).w);
    b->alpha = velo_alpha_mode(material, translucent);
    return true;
}

static void rasterize(brush *b, const velo_screen_vertex corners[3])
{
    const velo_rect bounds = {0, 0, b->canvas->pixels.width, b->canvas->pixels.height};
    velo_rasterize_flat(corners, bounds, draw_fragment, b);
}

static void draw_triangle(brush *b, const velo_vertex corners[3])
{
    if (!load_corners(b, corners, 3))
        return;
    const velo_vertex *loaded = b->face.corners;
    const velo_vec3 positions[3] = {loaded[0].position, loaded[1].position, loaded[2].position};
    velo_fan fan;
    velo_fan_on_screen(&fan, &b->screen, positions, b->canvas->pixels.width,
                       b->canvas->pixels.height);
    if (fan.winding > 0 || !b->material.cull_back)
        for (int i = 0; i < fan.count; i++)
            rasterize(b, fan.triangles[i]);
}

/* A line is a thin rectangle on the screen, which overshoots each end by half its width. */
static void draw_screen_line(brush *b, velo_screen_vertex from, velo_screen_vertex to)
{
    velo_vec3 ahead =
        velo_vec3_unit(velo_v3(to.pixel.x - from.pixel.x, to.pixel.y - from.pixel.y, 0));
    ahead.x += ahead.x == 0 && ahead.y == 0;
    ahead = velo_vec3_scale(ahead, b->material.line_width / 2);
    velo_screen_vertex corners[] = {from, from, to, to};
    for (int i = 0; i < 4; i++) {
        const float along = i < 2 ? -1 : 1, aside = i == 0 || i == 3 ? -1 : 1;
        corners[i].pixel.x += along * ahead.x - aside * ahead.y;
        corners[i].pixel.y += along * ahead.y + aside * ahead.x;
    }
    rasterize(b, corners);
    rasterize(b, (velo_screen_vertex[]){corners[0], corners[2], corners[3]});
}

static void draw_line(brush *b, const velo_vertex ends[2])
{
    if (!load_corners(b, ends, 2))
        return;
    /* To the clipper a line is a polygon that goes there and back, so a cut adds the same corner
     * twice. The ends of what is left are the corners with the least and the most weight. */
    const velo_vec4 end = in_clip_space(b, b->face.corners[1].position);
    velo_polygon line =
        velo_polygon_from_triangle(in_clip_space(b, b->face.corners[0].position), end, end);
    line.count = 2;
    for (int i = 0; i < VELO_CLIP_PLANES; i++)
        line = velo_clip_polygon(&line, b->screen.planes[i]);
    velo_clip_vertex first = line.corners[0], last = first;
    for (int i = 1; i < line.count; i++) {
        first = line.corners[i].weights.y < first.weights.y ? line.corners[i] : first;
        last = line.corners[i].weights.y > last.weights.y ? line.corners[i] : last;
    }
    const velo_pixels pixels = b->canvas->pixels;
    if (line.count > 0)
        draw_screen_line(b, velo_project_vertex(first, pixels.width, pixels.height),
                         velo_project_vertex(last, pixels.width, pixels.height));
}

static bool check_corners(const velo_vertex *corners, int count, velo_error *error)
{
    for (int i = 0; i < count; i++)
        if (!velo_check_finite("position", corners[i].position, error))
            return false;
    return true;
}

bool velo_canvas_triangle(velo_canvas *canvas, velo_mat4 matrix, const velo_vertex corners[3],
                          const velo_material *material, velo_error *error)
{
    brush b = brush_for(canvas, matrix, material);
    if (!velo_require(canvas, error) || !velo_require(corners, error) || !check_brush(&b, error) ||
        !check_corners(corners, 3, error))
        return false;
    draw_triangle(&b, corners);
    return true;
}

bool velo_canvas_line(velo_canvas *canvas, velo_mat4 matrix, const velo_vertex ends[2],
                      const velo_material *material, velo_error *error)
{
    brush b = brush_for(canvas, matrix, material);
    if (!velo_require(canvas, error) || !velo_require(ends, error) || !check_brush(&b, error) ||
        !check_corners(ends, 2, error))
        return false;
    draw_line(&b, ends);
    return true;
}

bool velo_canvas_mesh(velo_canvas *canvas, velo_mat4 matrix, const velo_mesh *mesh,
                      const velo_material *material, velo_error *error)
{
    brush b = brush_for(canvas, matrix, material);
    if (!velo_require(canvas, error) || !velo_require(mesh, error) || !check_brush(&b, error))
        return false;
    const int count = velo_vertices_per_primitive(&mesh->data);
    for (size_t i = 0; i < mesh->count; i++) {
        velo_vertex corners[3];
        for (int k = 0; k < 3; k++) /* A point is a line without length. */
            corners[k] = velo_indexed_vertex(&mesh->data, i * count + k % count);
        if (count == 3)
            draw_triangle(&b, corners);
        else
            draw_line(&b, corners);
    }
    return true;
}
