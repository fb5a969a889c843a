/* What goes into the panes of a figure. A NULL font leaves legends out. */
#ifndef CLI_FIGURE_PANES_H
#define CLI_FIGURE_PANES_H

#include "figure/layout.h"

/* The picture, or the buffer that was asked for in its place. */
bool draw_picture_pane(velo_renderer *renderer, velo_scene *scene, const figure_choices *choices,
                       velo_font *font, velo_pixels pane, velo_error *error);

/* Chooses the observer and the triangle, in the first scene and its cell. */
bool plan_outside(velo_outside_options *options, const velo_scene *scene,
                  const figure_choices *choices, figure_cell cell, velo_error *error);

#endif
