/* Finding where a camera must stand to see some points, once its direction has been chosen. */
#ifndef VELO_RENDER_FRAMING_H
#define VELO_RENDER_FRAMING_H

#include "math/bounds.h"

/* The points, measured along the axes of a camera that is yet to be moved into place. A side of its
 * view has a slope s, and passes through x + s z = constant, so `slanted` holds the range of those
 * constants: x - s z at its lowest and x + s z at its highest, and the same for y. */
typedef struct {
    velo_vec2 slope;
    velo_box box, slanted;
} velo_framing;

static inline velo_framing velo_framing_start(velo_vec2 slope)
{
    return (velo_framing){slope, velo_box_empty(), velo_box_empty()};
}

static inline void velo_framing_include(velo_framing *all, velo_vec3 center, float radius)
{
    const velo_vec3 sphere = {radius, radius, radius};
    all->box = velo_box_join(
        all->box, (velo_box){velo_vec3_sub(center, sphere), velo_vec3_add(center, sphere)});
    const float z = center.z + radius;
    const velo_vec3 reach = {all->slope.x * z + radius, all->slope.y * z + radius, 0};
    all->slanted = velo_box_join(
        all->slanted, (velo_box){velo_vec3_sub(center, reach), velo_vec3_add(center, reach)});
}

/* Where two sides that touch the points meet. A parallel view stands `size` in front of the points,
 * and no view less than a tenth of that. */
static inline velo_vec3 velo_framing_eye(const velo_framing *all, float size)
{
    const velo_vec3 span = velo_box_size(all->slanted), center = velo_box_center(all->slanted);
    const float across = all->slope.x > 0 ? span.x / (2 * all->slope.x) : all->box.high.z + size;
    const float upward = all->slope.y > 0 ? span.y / (2 * all->slope.y) : -INFINITY;
    return velo_v3(center.x, center.y,
                   velo_max(velo_max(across, upward), all->box.high.z + size / 10));
}

#endif
