/* Finding where a camera must stand to see some points, once its direction has been chosen. */
#ifndef VELO_RENDER_FRAMING_H
#define VELO_RENDER_FRAMING_H

#include "lens/lens.h"
#include "math/bounds.h"

/* The bounds of the points, along the axes of a camera that has no position yet. A side plane of
 * its frustum is x + s z = constant, for a slope s. `slanted` holds the planes that just touch the
 * points: the least x - s z and the greatest x + s z, and the same for y. */
typedef struct {
    velo_vec2 slope;
    velo_box box, slanted;
} velo_framing;

static inline velo_framing velo_framing_start(velo_vec2 slope)
{
    return (velo_framing){slope, velo_box_empty(), velo_box_empty()};
}

/* The slopes of a camera's frustum, less a margin. They are 0 where its rays are parallel. */
static inline velo_vec2 velo_framing_slopes(const velo_camera *camera, int width, int height,
                                            float margin)
{
    const velo_projection_traits *is = velo_traits(camera->projection);
    const velo_extent picture = velo_camera_picture(camera, width, height);
    velo_vec2 slope = {(picture.right - picture.left) / 2, (picture.top - picture.bottom) / 2};
    /* A curved screen could hold the scene from very close, but it would hardly be recognised. */
    const float widest = 0.7f;
    if (is->curved)
        slope = velo_v2(tanf(velo_min(slope.x, widest)), velo_min(slope.y, tanf(widest)));
    return velo_v2(is->orthographic ? 0 : slope.x / margin,
                   is->orthographic || is->axial ? 0 : slope.y / margin);
}

static inline void velo_framing_include(velo_framing *all, velo_vec3 center, float radius)
{
    const velo_vec3 half = {radius, radius, radius};
    all->box = velo_box_join(all->box,
                             (velo_box){velo_vec3_sub(center, half), velo_vec3_add(center, half)});
    const float z = center.z + radius;
    const velo_vec3 reach = {all->slope.x * z + radius, all->slope.y * z + radius, 0};
    all->slanted = velo_box_join(
        all->slanted, (velo_box){velo_vec3_sub(center, reach), velo_vec3_add(center, reach)});
}

/* Where two opposite planes that touch the points meet. An orthographic camera stands `size` in
 * front of the points, and no camera stands nearer than a tenth of that. */
static inline velo_vec3 velo_framing_eye(const velo_framing *all, float size)
{
    const velo_vec3 span = velo_box_size(all->slanted), center = velo_box_center(all->slanted);
    const float across = all->slope.x > 0 ? span.x / (2 * all->slope.x) : all->box.high.z + size;
    const float upward = all->slope.y > 0 ? span.y / (2 * all->slope.y) : -INFINITY;
    return velo_v3(center.x, center.y,
                   velo_max(velo_max(across, upward), all->box.high.z + size / 10));
}

#endif
