/* What the suites of the outside view share. Its geometry is worked out here afresh. */
#ifndef TESTS_INSPECT_OUTSIDE_H
#define TESTS_INSPECT_OUTSIDE_H

#include "support/picture.h"
#include "support/props.h"

/* The sides of an outside view, and of the picture on its screen. */
enum { SIDE = 320, SMALL = 64 };

typedef struct {
    uint8_t rgba[SIDE][SIDE][4];
} sheet;

velo_pixels pixels_of(sheet *s);

/* Red and green are four times the column and the row. */
picture coordinates(void);

/* Draws an outside view with that picture on its screen. */
void draw_outside(velo_engine engine, const velo_scene *scene, const velo_outside_options *options,
                  sheet *s);

velo_outside_options seen_from(velo_vec3 eye, velo_vec3 target);

/* Where a planar observer sees a point, from -1 to 1. */
velo_vec2 seen_at(const velo_camera *observer, velo_vec3 point);
bool is_in_view(const velo_camera *observer, velo_vec3 point);
const uint8_t *color_at(const sheet *s, const velo_camera *observer, velo_vec3 point);

/* Where the ray of a point in view space passes through the screen. */
velo_vec3 pierced(const velo_camera *camera, velo_vec3 p);

#endif
