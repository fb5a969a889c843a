/* The picture of a pond, without its captions. */
#ifndef SPRING_WATER_VIEW_H
#define SPRING_WATER_VIEW_H

#include "spring-water/pond.h"

#include <velo/velo.h>

typedef struct pond_view pond_view;

pond_view *view_create(velo_error *error);

/* NULL is allowed. */
void view_free(pond_view *view);

void view_draw(pond_view *view, const pond *p, velo_renderer *renderer, velo_pixels pixels,
               velo_error *error);

/* The camera never moves. It keeps the whole pond in a picture of any shape. */
velo_camera view_camera(velo_pixels pixels);

#endif
