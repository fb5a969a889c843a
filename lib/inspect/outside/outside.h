/* The outside view. The renderer draws the scene from the observer, less a cutaway, and each tile
 * is tinted (tint.c) and given the screen (screen.c) before it is resolved. The lines (diagram.c)
 * and the words (labels.c) then go over the pixels. */
#ifndef VELO_INSPECT_OUTSIDE_OUTSIDE_H
#define VELO_INSPECT_OUTSIDE_OUTSIDE_H

#include "inspect/outside/cutaway.h"
#include "render/frame/worker.h"

#include <velo/inspect.h>

typedef struct {
    velo_outside_options options;
    velo_pixels picture, pixels;
    velo_texture *texture; /* of the picture */

    const velo_frame *frame;
    const velo_engine_operations *engine;
    velo_subject subject;
    velo_cutaway cutaway;
    bool has_triangle;
    velo_vec3 corners[3]; /* of the chosen triangle */

    /* The observer. Its rays are in the subject's view space, and change evenly with the pixel. */
    velo_lens lens;
    velo_mat4 to_observer;
    velo_ray corner_ray, ray_dx, ray_dy;

    /* For each pixel: the observer's depth of what it shows, and that point's velo_fate. */
    float *depths;
    uint8_t *fates;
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

/* ---- Tints ---- */

/* Tints a layer, and notes its fates and depths. It uses the buffers of the spare one. */
void velo_tint_tile(const velo_outside *view, const velo_layer *tile, const velo_layer *spare);

/* What a fate's tint makes of a pale surface. */
velo_color velo_fate_color(velo_fate fate);

/* ---- The screen ---- */

/* Lays the screen over a layer of side x side samples to a pixel, and notes its depths. */
void velo_draw_screen(const velo_outside *view, const velo_layer *layer, int side);

/* Whether one of the observer's rays passes through the side of the screen that faces the eye. */
bool velo_meets_screen(const velo_outside *view, const velo_ray *ray);

/* ---- Lines and words ---- */

enum { VELO_MOST_LABELS = 8, VELO_LABEL_ANCHORS = 8 };

typedef struct {
    char text[32];
    uint32_t color;
    velo_vec2 anchors[VELO_LABEL_ANCHORS]; /* the pixels that it may point to, best first */
    int anchor_count;
    bool points; /* a line joins it to its anchor */
} velo_label;

typedef struct {
    velo_label items[VELO_MOST_LABELS];
    int count;
    velo_vec2 eye; /* its pixel, which no label may cover */
    float unit;    /* the width of a thin line */
} velo_labels;

/* Draws the eye, the view volume and the rays, and lists the labels that they want. */
void velo_draw_diagram(const velo_outside *view, velo_labels *labels);

/* Draws the legend, and each label that there is room for. */
void velo_draw_labels(const velo_outside *view, const velo_labels *labels, velo_font *font);

#endif
