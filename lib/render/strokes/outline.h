/* The outlines of the toon look: along silhouettes, borders and creases. */
#ifndef VELO_RENDER_STROKES_OUTLINE_H
#define VELO_RENDER_STROKES_OUTLINE_H

#include "render/frame/worker.h"

/* Whether any edge of a triangle needs ink. Its corners are given in view space. */
bool velo_has_outline(const velo_lens *lens, const velo_shape *shape, const velo_mat4 *to_view,
                      uint32_t triangle, const velo_vec3 corners[3]);

/* Inks those edges of these triangles. */
void velo_paint_outlines(velo_worker *worker, const velo_pass *pass, const velo_run *run);

/* In world space. */
velo_vec3 velo_lowest_point(const velo_shape *shape, velo_vec3 up);

#endif
