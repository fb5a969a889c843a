#include "render/volume.h"

#include "math/affine.h"
#include "pipeline/lens.h"

static const velo_wall no_wall = {.offset = INFINITY};

/* The wall of a flat screen where the coordinate along `axis` is `edge`, with the inside toward
 * where the axis points. */
static velo_wall flat_wall(const velo_lens *lens, velo_vec3 axis, double edge)
{
    if (lens->projection == VELO_PROJECTION_PARALLEL)
        return (velo_wall){.normal = axis, .offset = -edge};
    const double length = sqrt(1 + edge * edge);
    /* A hybrid lens's parallel rays stray outside the perspective ones by up to this much. */
    const double stray = lens->projection == VELO_PROJECTION_HYBRID ? fabs(edge) * lens->screen : 0;
    return (velo_wall){.normal = {axis.x / length, axis.y / length, edge / length},
                       .offset = stray / length};
}

/* The floor (sign 1) or the ceiling (sign -1) of a part of a curved screen. */
static velo_wall level_wall(const velo_lens *lens, double sign, double edge)
{
    if (lens->projection == VELO_PROJECTION_CYLINDRICAL_PARALLEL)
        return (velo_wall){.normal = {0, sign, 0}, .offset = -sign * edge};
    const double elevation = lens->projection == VELO_PROJECTION_SPHERICAL ? edge : atan(edge);
    if (fabs(elevation) >= VELO_PI / 2)
        return no_wall;
    return (velo_wall){.normal = {0, sign * cos(elevation), 0}, .radial = -sign * sin(elevation)};
}

velo_volume velo_volume_of(const velo_lens *lens, velo_rect rect, float margin)
{
    const double left = velo_lens_across(lens, rect.left - margin);
    const double right = velo_lens_across(lens, rect.right + margin);
    const double top = velo_lens_upward(lens, rect.top - margin);
    const double bottom = velo_lens_upward(lens, rect.bottom + margin);
    if (!velo_is_curved(lens->projection))
        return (velo_volume){{flat_wall(lens, velo_v3(1, 0, 0), left),
                              flat_wall(lens, velo_v3(-1, 0, 0), -right),
                              flat_wall(lens, velo_v3(0, 1, 0), bottom),
                              flat_wall(lens, velo_v3(0, -1, 0), -top),
                              {.normal = {0, 0, -1}, .offset = -lens->near_depth}}};

    velo_volume volume = {
        {no_wall, no_wall, level_wall(lens, 1, bottom), level_wall(lens, -1, top), no_wall}};
    if (right - left < VELO_PI) { /* Two planes cannot enclose a wider wedge. */
        volume.walls[0] = (velo_wall){.normal = {cos(left), 0, sin(left)}};
        volume.walls[1] = (velo_wall){.normal = {-cos(right), 0, -sin(right)}};
    }
    return volume;
}

float velo_wall_clearance(const velo_wall *wall, velo_vec3 point)
{
    const float radial = wall->radial != 0 ? velo_vec3_length(velo_v3(point.x, 0, point.z)) : 0;
    return velo_vec3_dot(wall->normal, point) + wall->radial * radial + wall->offset;
}

bool velo_volume_touches(const velo_volume *volume, velo_ball ball, const velo_mat4 *to_view,
                         float stretch)
{
    const velo_vec3 center = velo_affine_point(to_view, ball.center);
    const float radius = ball.radius * stretch + VELO_BALL_SLACK * velo_vec3_length(center);
    for (int i = 0; i < VELO_WALLS; i++)
        if (velo_wall_clearance(&volume->walls[i], center) < -radius)
            return false;
    return true;
}

/* These loops have no branch that depends on a ball, so the compiler can take several at a time. */
int velo_volume_sift(const velo_volume *volume, const velo_ball balls[VELO_SIFT_COUNT], int count,
                     const velo_mat4 *to_view, float stretch, int passed[VELO_SIFT_COUNT])
{
    float x[VELO_SIFT_COUNT], y[VELO_SIFT_COUNT], z[VELO_SIFT_COUNT];
    float radial[VELO_SIFT_COUNT], radius[VELO_SIFT_COUNT];
    int outside[VELO_SIFT_COUNT] = {0};
    for (int i = 0; i < VELO_SIFT_COUNT; i++) {
        const velo_vec3 center = velo_affine_point(to_view, balls[i].center);
        x[i] = center.x;
        y[i] = center.y;
        z[i] = center.z;
        radial[i] = sqrtf(center.x * center.x + center.z * center.z);
        radius[i] = balls[i].radius * stretch + VELO_BALL_SLACK * (radial[i] + fabsf(center.y));
    }
    for (int k = 0; k < VELO_WALLS; k++) {
        const velo_wall wall = volume->walls[k];
        for (int i = 0; i < VELO_SIFT_COUNT; i++)
            outside[i] |= velo_vec3_dot(wall.normal, velo_v3(x[i], y[i], z[i])) +
                              wall.radial * radial[i] + wall.offset <
                          -radius[i];
    }
    int found = 0;
    for (int i = 0; i < count; i++) {
        passed[found] = i;
        found += !outside[i];
    }
    return found;
}
