#include "render/strokes/ribbon.h"

#include "lens/lens.h"
#include "math/scalar.h"

/* Where along a line its joints are. */
typedef struct {
    int count;
    float along[VELO_SPINE_JOINTS];
} spine;

static void add_joint(spine *joints, float along)
{
    joints->along[joints->count++] = along;
}

static float pixel_size(const velo_lens *lens, float depth)
{
    return (float)velo_lens_pixel_width(lens) * velo_lens_divisor(lens, depth);
}

/* So many pixels nearer. Along the rays, that does not move a point in the picture. */
static float raised_depth(const velo_lens *lens, float depth, float lift)
{
    return velo_max(depth - lift * pixel_size(lens, depth), depth / 2);
}

/* A hybrid lens bends whatever passes through its screen. The line does that at one place and its
 * raised ribbon at another, and each needs a joint. */
static void place_hybrid_joints(spine *joints, const velo_lens *lens, float from, float to,
                                float lift)
{
    const float screen = lens->screen;
    const float bends[] = {screen, screen * (screen / raised_depth(lens, screen, lift))};
    for (int i = 0; i < 2; i++) {
        const float depth = bends[from < to ? i : 1 - i];
        if (depth > lens->near_depth && (from < depth) != (to < depth))
            add_joint(joints, (depth - from) / (to - from));
    }
}

/* On a flat screen the ribbon's width grows evenly with depth, so its two ends are enough. They
 * must be in front of the eye. */
static void place_flat_joints(spine *joints, const velo_lens *lens, float from, float to,
                              float lift)
{
    if (!(from >= lens->near_depth || to >= lens->near_depth))
        return;
    const float at_near = (lens->near_depth - from) / (to - from);
    add_joint(joints, from < lens->near_depth ? at_near : 0);
    if (velo_traits(lens->projection)->bends_at_screen)
        place_hybrid_joints(joints, lens, from, to, lift);
    add_joint(joints, to < lens->near_depth ? at_near : 1);
}

/* On a curved screen neither depth nor direction changes evenly, so there is a joint every few
 * degrees. The law of sines tells how far along the line each angle is. */
static void place_curved_joints(spine *joints, const velo_lens *lens, velo_vec3 start,
                                velo_vec3 end)
{
    if (!velo_traits(lens->projection)->spherical)
        start.y = end.y = 0;
    const velo_vec3 a = velo_vec3_unit(start), b = velo_vec3_unit(end);
    const float angle = atan2f(velo_vec3_length(velo_vec3_cross(a, b)), velo_vec3_dot(a, b));
    const int most = VELO_SPINE_JOINTS - 1;
    const int steps = (int)velo_clamp(ceilf(angle / (float)VELO_PI * most), 1, most);

    add_joint(joints, 0);
    for (int i = 1; i < steps; i++) {
        const float behind = velo_vec3_length(start) * sinf(angle * i / steps);
        const float ahead = velo_vec3_length(end) * sinf(angle * (steps - i) / steps);
        add_joint(joints, behind / (behind + ahead));
    }
    add_joint(joints, 1);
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

/* A joint as it appears in the picture. */
typedef struct {
    float along, depth;
    velo_vec2 pixel, ahead;
} station;

/* Returns the number of joints that the line needs. */
static int lay_out(station stations[VELO_SPINE_JOINTS], const velo_lens *lens, velo_vec3 start,
                   velo_vec3 end, float lift)
{
    spine joints;
    joints.count = 0;
    if (velo_is_curved(lens->projection))
        place_curved_joints(&joints, lens, start, end);
    else
        place_flat_joints(&joints, lens, -start.z, -end.z, lift);

    const int last = joints.count - 1;
    for (int i = 0; i <= last; i++) {
        const velo_vec3 point = velo_vec3_mix(start, end, joints.along[i]);
        stations[i] = (station){joints.along[i], velo_lens_depth(lens, point),
                                .pixel = velo_lens_project(lens, point)};
    }
    for (int i = 0; i <= last; i++)
        stations[i].ahead = heading(lens, stations[velo_max_int(i - 1, 0)].pixel,
                                    stations[velo_min_int(i + 1, last)].pixel);
    return joints.count;
}

static velo_vec2 pixel_near(const station *at, float ahead, float left)
{
    return velo_v2(at->pixel.x + ahead * at->ahead.x + left * at->ahead.y,
                   at->pixel.y + ahead * at->ahead.y - left * at->ahead.x);
}

/* A line down the middle of a picture has both its sides exactly on the centres of pixels. A flat
 * screen snaps them there, and the fill rule takes the left one. On a curved screen rounding would
 * decide, and might take both or neither. A hair's move up and to the left decides as the rule
 * does. */
static void break_ties(station *at, const velo_lens *lens)
{
    const float hair = velo_is_curved(lens->projection) ? 1.0f / 128 : 0;
    at->pixel = velo_v2(at->pixel.x - hair, at->pixel.y - hair);
}

void velo_ribbon_of_line(velo_ribbon *ribbon, const velo_lens *lens, velo_vec3 start, velo_vec3 end,
                         float width)
{
    /* A line that lies on a surface would be half buried in it, unless it were lifted. */
    const float lift = 4 * width, half = width / 2;
    station stations[VELO_SPINE_JOINTS];
    ribbon->count = lay_out(stations, lens, start, end, lift);
    for (int i = 0; i < ribbon->count; i++) {
        station *at = &stations[i];
        break_ties(at, lens);
        /* Each end overshoots by half the width, which closes the corner where two lines meet. */
        const float cap = half * ((i == ribbon->count - 1) - (i == 0));
        const float depth = raised_depth(lens, at->depth, lift);
        ribbon->joints[i] =
            (velo_joint){at->along, velo_lens_unproject(lens, pixel_near(at, cap, half), depth),
                         velo_lens_unproject(lens, pixel_near(at, cap, -half), depth)};
    }
}

/* ---- Bands ---- */

/* A plane that is seen almost edge on would carry a band far toward the eye. */
static const float steepest = 8;

/* The point of a band that appears at a pixel near a joint. */
static velo_vec3 band_point(const velo_lens *lens, const velo_band *band, const station *at,
                            velo_vec2 pixel)
{
    const velo_vec3 level = velo_lens_unproject(lens, pixel, at->depth);
    const velo_vec3 halfway = velo_lens_unproject(lens, pixel, at->depth / 2);
    const float buried =
        velo_vec3_dot(band->ground_normal, velo_vec3_sub(band->ground_point, level));
    const float climb = velo_vec3_dot(band->ground_normal, velo_vec3_sub(halfway, level));
    float lift = band->lift;
    if (climb > 0) {
        const float to_ground = buried / climb * (at->depth / 2) / pixel_size(lens, at->depth);
        lift = velo_clamp(to_ground + band->clearance, lift, steepest * band->width);
    }
    return velo_lens_unproject(lens, pixel, raised_depth(lens, at->depth, lift));
}

/* The rim lies square to the line at angle 0, and straight ahead at pi / 2. */
static velo_joint spoke(const velo_lens *lens, const velo_band *band, const station *at,
                        float angle)
{
    const float side = (float)band->side;
    const velo_vec2 rim =
        pixel_near(at, band->width * sinf(angle), side * band->width * cosf(angle));
    /* It starts a hair across the line, or rounding would leave pinholes along it. */
    const velo_vec2 hub = pixel_near(at, 0, -side / 32);
    return (velo_joint){at->along, band_point(lens, band, at, rim),
                        band_point(lens, band, at, hub)};
}

void velo_ribbon_of_band(velo_ribbon *ribbon, const velo_lens *lens, velo_vec3 start, velo_vec3 end,
                         const velo_band *band)
{
    station stations[VELO_SPINE_JOINTS];
    const int count = lay_out(stations, lens, start, end, band->lift);
    /* So many steps stay within a third of a pixel of a circle. */
    const int steps = velo_min_int((int)ceilf(sqrtf(band->width)), VELO_CAP_JOINTS);
    const float step = (float)VELO_PI / 2 / steps;
    ribbon->count = 0;
    for (int i = 0; i < count; i++)
        for (int k = i == 0 ? -steps : 0; k <= (i == count - 1 ? steps : 0); k++)
            ribbon->joints[ribbon->count++] = spoke(lens, band, &stations[i], k * step);
}
