/* Why a pixel has its colour. The answer comes from tracing the reference engine as it draws. */
#ifndef VELO_EXPLAIN_H
#define VELO_EXPLAIN_H

#include <velo/trace.h>

typedef struct {
    int x, y;
    uint8_t rgba[4];

    /* What the pixel shows in front, before any mirror; a NULL shape stands for the background. */
    const velo_node *shape;
    size_t triangle;
} velo_pixel_history;

/* For a picture of this size. The scene must outlive the history. */
VELO_API velo_pixel_history *velo_explain_pixel(const velo_scene *scene, int width, int height,
                                                int x, int y, velo_error *error);

/* NULL is allowed. */
VELO_API void velo_pixel_history_free(velo_pixel_history *history);

#endif
