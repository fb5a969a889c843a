#include "render/ribbon.h"

#include "math/scalar.h"
#include "pipeline/lens.h"

static void add_joint(velo_ribbon *ribbon, float along)
{
    ribbon->joints[ribbon->count++].along = along;
}

/* A line that lies on a surface would be half buried in it. So the ribbon is brought a few of its
 * own widths nearer, along the rays, which does not move it in the picture. */
static float raised_depth(const velo_lens *lens, float depth, float width)
{
    const float pixel = (float)velo_lens_pixel_width(lens) * velo_lens_divisor(lens, depth);
    return velo_max(depth - 4 * width * pixel, depth / 2);
}

/* A hybrid lens bends whatever passes through its screen. The line does that at one place and its
 * raised ribbon at another, and each needs a joint. */
static void place_hybrid_joints(velo_ribbon *ribbon, const velo_lens *lens, float from, float to,
                                float width)
{
    const float screen = lens->screen;
    const float bends[] = {screen, screen * (screen / raised_depth(lens, screen, width))};
    for (int i = 0; i < 2; i++) {
        const float depth = bends[from < to ? i : 1 - i];
        if (depth > lens->near_depth && (from < depth) != (to < depth))
            add_joint(ribbon, (depth - from) / (to - from));
    }
}

/* On a flat screen the ribbon's width grows evenly with depth, so its two ends are enough. They
 * must be in front of the eye. */
static void place_flat_joints(velo_ribbon *ribbon, const velo_lens *lens, float from, float to,
                              float width)
{
    if (!(from >= lens->near_depth || to >= lens->near_depth))
        return;
    const float at_near = (lens->near_depth - from) / (to - from);
    add_joint(ribbon, from < lens->near_depth ? at_near : 0);
    if (lens->projection == VELO_PROJECTION_HYBRID)
        place_hybrid_joints(ribbon, lens, from, to, width);
    add_joint(ribbon, to < lens->near_depth ? at_near : 1);
}

/* On a curved screen neither depth nor direction changes evenly, so there is a joint every few
 * degrees. The law of sines tells how far along the line each angle is. */
static void place_curved_joints(velo_ribbon *ribbon, const velo_lens *lens, velo_vec3 start,
                                velo_vec3 end)
{
    if (lens->projection != VELO_PROJECTION_SPHERICAL)
        start.y = end.y = 0;
    const velo_vec3 a = velo_vec3_unit(start), b = velo_vec3_unit(end);
    const float angle = atan2f(velo_vec3_length(velo_vec3_cross(a, b)), velo_vec3_dot(a, b));
    const int most = VELO_RIBBON_JOINTS - 1;
    const int steps = (int)velo_clamp(ceilf(angle / (float)VELO_PI * most), 1, most);

    add_joint(ribbon, 0);
    for (int i = 1; i < steps; i++) {
        const float behind = velo_vec3_length(start) * sinf(angle * i / steps);
        const float ahead = velo_vec3_length(end) * sinf(angle * (steps - i) / steps);
        add_joint(ribbon, behind / (behind + ahead));
    }
    add_joint(ribbon, 1);
}

/* The unit vector from one pixel to another: the short way, if the picture is a whole turn. */
static velo_vec2 heading(const velo_lens *lens, velo_vec2 from, velo_vec2 to)
{
    float across = to.x - from.x;
    if (velo_is_curved(lens->projection))
        across = (float)remainder(across, 2 * VELO_PI / velo_lens_pixel_width(lens));
    const velo_vec3 unit = velo_vec3_unit(velo_v3(across, to.y - from.y, 0));
    return unit.x == 0 && unit.y == 0 ? velo_v2(1, 0) : velo_v2(unit.x, unit.y);
}

void velo_ribbon_of_line(velo_ribbon *ribbon, const velo_lens *lens, velo_vec3 start, velo_vec3 end,
                         float width)
{
    ribbon->count = 0;
    if (velo_is_curved(lens->projection))
        place_curved_joints(ribbon, lens, start, end);
    else
        place_flat_joints(ribbon, lens, -start.z, -end.z, width);

    velo_vec3 points[VELO_RIBBON_JOINTS];
    velo_vec2 pixels[VELO_RIBBON_JOINTS];
    const int last = ribbon->count - 1;
    for (int i = 0; i <= last; i++) {
        points[i] = velo_vec3_mix(start, end, ribbon->joints[i].along);
        pixels[i] = velo_lens_project(lens, points[i]);
    }
    for (int i = 0; i <= last; i++) {
        const velo_vec2 ahead =
            heading(lens, pixels[velo_max_int(i - 1, 0)], pixels[velo_min_int(i + 1, last)]);
        /* Each end overshoots by half the width, which closes the corner where two lines meet. */
        const float half = width / 2, cap = half * ((i == last) - (i == 0));
        const float x = pixels[i].x + cap * ahead.x, y = pixels[i].y + cap * ahead.y;
        const float depth = raised_depth(lens, velo_lens_depth(lens, points[i]), width);
        ribbon->joints[i].left =
            velo_lens_unproject(lens, velo_v2(x + half * ahead.y, y - half * ahead.x), depth);
        ribbon->joints[i].right =
            velo_lens_unproject(lens, velo_v2(x - half * ahead.y, y + half * ahead.x), depth);
    }
}
