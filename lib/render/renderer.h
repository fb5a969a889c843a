/* The inside of a renderer. */
#ifndef VELO_RENDER_RENDERER_H
#define VELO_RENDER_RENDERER_H

#include "render/frame/tiles.h"

struct velo_renderer {
    velo_renderer_options options;
    velo_workers workers; /* its engine is NULL if only the reference engine is to be used */
    velo_frame frame;
    velo_render_stats stats;
};

#endif
