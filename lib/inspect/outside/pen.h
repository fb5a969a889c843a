/* Drawing in space, over the finished pixels of an outside view. Points are in the subject's view
 * space. */
#ifndef VELO_INSPECT_OUTSIDE_PEN_H
#define VELO_INSPECT_OUTSIDE_PEN_H

#include "inspect/outside/outside.h"

typedef struct {
    uint32_t color;
    float width;
    float opacity, hidden_opacity; /* the second is for where the scene or the screen is in front */
} velo_pen;

/* The width of a thin line in pixels, which grows with the view. A pen's width is in these. */
float velo_pen_unit(const velo_outside *view);

/* Returns false if the point is behind the observer. The pixel may be outside the view. */
bool velo_pen_pixel(const velo_outside *view, velo_vec3 point, velo_vec2 *pixel);

/* The ends are cut square, so lines that join into a curve do not overlap. */
void velo_pen_line(const velo_outside *view, velo_pen pen, velo_vec3 from, velo_vec3 to);

/* A disc with a dark rim, which nothing hides. */
void velo_pen_dot(const velo_outside *view, uint32_t color, float width, velo_vec3 point);

#endif
