/* The outside view. The renderer draws the scene from the observer, less a cutaway, and each tile
 * is tinted (tint.c) and given the screen (screen.c) before it is resolved. The lines (diagram.c)
 * and the labels (labels.c) then go over the pixels. */
#ifndef VELO_INSPECT_OUTSIDE_OUTSIDE_H
#define VELO_INSPECT_OUTSIDE_OUTSIDE_H

#include "inspect/outside/subject.h"
#include "render/frame/worker.h"

#include <velo/inspect.h>

/* Everything above `ceiling` is removed, and so is everything both past `wall` and above `sill`.
 * Each is measured from the eye, and the first two are INFINITY if nothing need be removed. */
typedef struct {
    velo_vec3 up, outward; /* `outward` is horizontal, and points to the observer's side */
    float ceiling, wall, sill;
} velo_cutaway;

enum { VELO_MOST_LABELS = 8, VELO_LABEL_ANCHORS = 8 };

typedef struct {
    char text[32];
    uint32_t color;
    velo_vec2 anchors[VELO_LABEL_ANCHORS]; /* the pixels that it may point to, best first */
    int anchor_count;
    bool points; /* a line joins it to its anchor */
} velo_diagram_label;

typedef struct {
    velo_outside_options options;
    velo_pixels picture, pixels;
    velo_texture *texture; /* of the picture */

    const velo_frame *frame;
    const velo_engine_operations *engine;
    velo_subject subject;
    velo_cutaway cutaway;
    bool has_triangle;
    velo_vec3 vertices[3]; /* of the chosen triangle */

    /* The observer. Its rays are in the subject's view space, and change evenly with the pixel. */
    velo_lens lens;
    velo_mat4 to_observer;
    velo_ray corner_ray, ray_dx, ray_dy;

    /* For each pixel: the observer's depth of what it shows, and that point's velo_region. */
    float *depths;
    uint8_t *regions;

    float unit; /* the width of a thin line in pixels, which grows with the view */
    velo_diagram_label labels[VELO_MOST_LABELS]; /* the first is the eye's */
    int label_count;
} velo_outside;

/* The observer's ray through a position in pixels. */
static inline velo_ray velo_outside_ray(const velo_outside *view, float x, float y)
{
    const velo_ray *start = &view->corner_ray, *dx = &view->ray_dx, *dy = &view->ray_dy;
    return (velo_ray){
        velo_vec3_add(start->origin, velo_vec3_add(velo_vec3_scale(dx->origin, x),
                                                   velo_vec3_scale(dy->origin, y))),
        velo_vec3_add(start->direction, velo_vec3_add(velo_vec3_scale(dx->direction, x),
                                                      velo_vec3_scale(dy->direction, y)))};
}

static inline velo_vec3 velo_ray_point(const velo_ray *ray, float depth)
{
    return velo_vec3_add(ray->origin, velo_vec3_scale(ray->direction, depth));
}

/* The width of a pixel at one of the observer's depths. */
static inline float velo_outside_pixel_size(const velo_outside *view, float depth)
{
    return (float)velo_lens_pixel_width(&view->lens) * velo_lens_divisor(&view->lens, depth);
}

/* Returns false if the point is behind the observer. The pixel may be outside the view. */
static inline bool velo_outside_project(const velo_outside *view, velo_vec3 point, velo_vec2 *pixel)
{
    const velo_vec3 seen = velo_mat4_point(view->to_observer, point);
    *pixel = velo_lens_project(&view->lens, seen);
    return -seen.z >= view->lens.near_depth && isfinite(pixel->x + pixel->y);
}

/* ---- The observer and the cutaway. The first two change the frame's view. ---- */

/* Places a flat camera of this size to see the subject well. */
bool velo_aim_observer(velo_camera *observer, velo_frame *frame, const velo_subject *subject,
                       int width, int height, velo_error *error);
bool velo_plan_cutaway(velo_cutaway *cutaway, velo_frame *frame, const velo_subject *subject,
                       const velo_camera *observer, velo_error *error);

/* Gives a layer a stencil that hides what is cut away. It uses the spare layer's buffer. */
void velo_cut_away(const velo_outside *view, velo_layer *layer, const velo_layer *spare);

/* ---- Tints ---- */

/* Tints a layer, and notes its regions and depths. It uses the buffers of the spare one. */
void velo_tint_tile(const velo_outside *view, const velo_layer *tile, const velo_layer *spare);

/* A region's colour in the legend: its tint on a pale surface. */
velo_color velo_region_color(velo_region region);

/* ---- The screen ---- */

/* Lays the screen over a layer of side x side samples to a pixel, and notes its depths. */
void velo_draw_screen(const velo_outside *view, const velo_layer *layer, int side);

/* Whether one of the observer's rays passes through the side of the screen that faces the eye. */
bool velo_meets_screen(const velo_outside *view, const velo_ray *ray);

/* ---- Lines and labels ---- */

/* Draws the eye, the frustum and the rays, and lists their labels in the view. */
void velo_draw_diagram(velo_outside *view);

/* Draws the legend, and each label that there is room for. */
void velo_draw_labels(const velo_outside *view, velo_font *font);

#endif
