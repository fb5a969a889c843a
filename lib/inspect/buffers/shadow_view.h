/* How depths and shadow maps are shown, both as buffers and as steps. */
#ifndef VELO_INSPECT_BUFFERS_SHADOW_VIEW_H
#define VELO_INSPECT_BUFFERS_SHADOW_VIEW_H

#include "inspect/buffers/legend.h"
#include "render/frame/frame.h"

/* A ramp of colours, fitted to some depths. */
typedef struct {
    float nearest, farthest;
    bool relative; /* a sun has no place, so its depths count from the nearest */
} velo_depth_ramp;

/* It has no depths yet. */
velo_depth_ramp velo_depth_ramp_for(const velo_lens *lens);

/* Takes in a depth, unless it is the INFINITY of an empty place. */
static inline void velo_depth_ramp_widen(velo_depth_ramp *ramp, float depth)
{
    if (!isfinite(depth))
        return;
    ramp->nearest = velo_min(depth, ramp->nearest);
    ramp->farthest = velo_max(depth, ramp->farthest);
}

velo_rgb velo_depth_color(const velo_depth_ramp *ramp, float depth);
void velo_legend_add_depths(velo_legend *legend, const velo_depth_ramp *ramp);

/* Where one of `count` squares goes, so that together they are as large as the pixels allow. */
velo_rect velo_square_place(int width, int height, int number, int count);

/* The texel that a pixel shows, along one side of a square. */
static inline int velo_texel_under(int pixel, int pixels, int texels)
{
    return (int)((2 * (int64_t)pixel + 1) * texels / (2 * (int64_t)pixels));
}

/* Such as "Shadow map of 'lamp'", or "Shadow map of light 2 (spot)". */
void velo_shadow_title(char *title, size_t size, const velo_frame *frame, const velo_lamp *lamp);

/* The way that a face of a cube looks, such as "+x". */
const char *velo_face_name(int face);

enum { VELO_RGB_ROUND_MAP = 0x262a33 };

#endif
