/* Look-up tables for one frame. */
#include "render/frame/frame.h"

static bool tabulate_rays(velo_frame *frame, velo_error *error)
{
    const velo_lens *lens = &frame->viewport.lens;
    const size_t columns = ((size_t)lens->width + 7) / 8 * 8, rows = (size_t)lens->height;
    if (!velo_array_reserve(&frame->ray_tables, 2 * columns + 2 * rows, error))
        return false;
    float *x = frame->ray_tables.items, *z = x + columns, *scale = z + columns,
          *height = scale + rows;
    for (size_t i = 0; i < columns; i++) {
        const double azimuth = velo_lens_across(lens, (double)i + 0.5);
        x[i] = (float)sin(azimuth);
        z[i] = (float)-cos(azimuth);
    }
    const bool sphere = velo_traits(lens->projection)->spherical;
    for (size_t i = 0; i < rows; i++) {
        const double upward = velo_lens_upward(lens, (double)i + 0.5);
        scale[i] = sphere ? (float)cos(upward) : 1;
        height[i] = (float)(sphere ? sin(upward) : upward);
    }
    frame->pass.rays = (velo_ray_tables){x, z, scale, height};
    return true;
}

/* With a few entries to a shape, the lookup's size follows the shapes and not their triangles. */
static bool tabulate_shapes(velo_frame *frame, velo_error *error)
{
    const velo_shape *shapes = frame->shapes.items;
    int shift = 0;
    while (frame->triangle_count >> shift > 16 * frame->shapes.count)
        shift++;
    const size_t entries = (frame->triangle_count >> shift) + 2;
    if (!velo_array_reserve(&frame->lookup, entries, error))
        return false;
    uint32_t shape = 0;
    for (size_t k = 0; k < entries; k++) {
        while (shape + 1 < frame->shapes.count && shapes[shape + 1].first_triangle <= k << shift)
            shape++;
        frame->lookup.items[k] = shape;
    }
    frame->shape_list.lookup = frame->lookup.items;
    frame->shape_list.lookup_shift = shift;
    return true;
}

bool velo_frame_tabulate(velo_frame *frame, velo_error *error)
{
    return tabulate_shapes(frame, error) &&
           (!velo_is_curved(frame->viewport.lens.projection) || tabulate_rays(frame, error));
}
