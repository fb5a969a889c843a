#include "inspect/buffers/shadow_view.h"

#include <stdio.h>

velo_depth_ramp velo_depth_ramp_for(const velo_lens *lens)
{
    return (velo_depth_ramp){INFINITY, -INFINITY, .relative = isinf(lens->near_depth)};
}

/* Over a few times the nearest depth the ramp is almost even. Beyond that it becomes logarithmic,
 * so that a far horizon does not use up all the colours. This is the distance at which it turns. */
static float knee_of(const velo_depth_ramp *ramp)
{
    return ramp->relative ? INFINITY : 8 * velo_max(ramp->nearest, 1e-30f);
}

/* How far along the ramp a depth lies, in the units of depth. */
static float distance_along(const velo_depth_ramp *ramp, float depth)
{
    const float past = depth - ramp->nearest, knee = knee_of(ramp);
    return isinf(knee) ? past : knee * log1pf(past / knee);
}

/* The depth that is half way along. */
static float middle_of(const velo_depth_ramp *ramp)
{
    const float half = distance_along(ramp, ramp->farthest) / 2, knee = knee_of(ramp);
    return ramp->nearest + (isinf(knee) ? half : knee * expm1f(half / knee));
}

/* Depths that differ only by rounding are not spread over the ramp, which would show noise. */
static bool is_level(const velo_depth_ramp *ramp)
{
    return ramp->farthest - ramp->nearest <= 1e-5f * fabsf(ramp->nearest);
}

velo_rgb velo_depth_color(const velo_depth_ramp *ramp, float depth)
{
    if (is_level(ramp))
        return velo_ramp_color(0);
    return velo_ramp_color(distance_along(ramp, depth) / distance_along(ramp, ramp->farthest));
}

void velo_legend_add_depths(velo_legend *legend, const velo_depth_ramp *ramp)
{
    const float low = ramp->nearest, high = ramp->farthest, zero = ramp->relative ? low : 0;
    if (low > high)
        return;
    const float marks[] = {low, middle_of(ramp), high};
    legend->ramp = !is_level(ramp);
    const int digits = high - low < 0.05f * (high - zero) ? 6 : high - zero >= 1000 ? 4 : 3;
    for (int i = 0; i < (legend->ramp ? 3 : 1); i++)
        velo_legend_add(legend, velo_ramp_color(0), "%.*g", digits, marks[i] - zero);
}

velo_rect velo_square_place(int width, int height, int number, int count)
{
    int columns = 1, side = 0;
    for (int tried = 1; tried <= count; tried++) {
        const int fits = velo_min_int(width / tried, height / (count / tried));
        if (count % tried == 0 && fits > side) {
            columns = tried;
            side = fits;
        }
    }
    const int gap = count > 1 && side >= 64 ? 2 : 0;
    const int left = (width - columns * side) / 2 + number % columns * side;
    const int top = (height - count / columns * side) / 2 + number / columns * side;
    return (velo_rect){left + gap, top + gap, left + side - gap, top + side - gap};
}

void velo_shadow_title(char *title, size_t size, const velo_frame *frame, const velo_lamp *lamp)
{
    static const char *const kinds[] = {
        [VELO_LIGHT_SUN] = "sun", [VELO_LIGHT_POINT] = "point", [VELO_LIGHT_SPOT] = "spot"};
    const char *name = lamp->node ? velo_node_name(lamp->node) : "";
    if (*name)
        snprintf(title, size, "Shadow map of '%.*s'", velo_short_length(name), name);
    else
        snprintf(title, size, "Shadow map of light %d (%s)", (int)(lamp - frame->lamps.items) + 1,
                 kinds[lamp->light.kind]);
}

const char *velo_face_name(int face)
{
    static const char *const names[VELO_CUBE_FACES] = {"+x", "-x", "+y", "-y", "+z", "-z"};
    return names[face];
}
