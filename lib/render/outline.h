#ifndef VELO_RENDER_OUTLINE_H
#define VELO_RENDER_OUTLINE_H

#include "render/worker.h"

/* Paints these lines of a shape, or the edges of these triangles. */
void velo_paint_outlines(velo_worker *worker, const velo_pass *pass, const velo_run *run);

#endif
