#include "spring-water/water.h"

static const float stiffness = 0.06f; /* the square of a wave's speed, in spacings a step */
static const float damping = 0.994f, sinking = 0.996f, shore_damping = 0.9f;
static const float spreading = 0.12f, fading = 0.994f;
static const float touch_radius = 21, green_radius = 62;

int water_point_at(velo_vec3 place)
{
    const int column = (int)roundf((place.x + POND_HALF_WIDTH) / WATER_SPACING) + 1;
    const int row = (int)roundf((place.y + POND_HALF_DEPTH) / WATER_SPACING) + 1;
    return row * WATER_COLUMNS + column;
}

velo_vec3 water_normal(const water *w, int point)
{
    const float *h = &w->height[point];
    return velo_v3(h[-1] - h[1], h[-WATER_COLUMNS] - h[WATER_COLUMNS], 2 * WATER_SPACING);
}

void water_touch(water *w, velo_vec3 place, float push)
{
    for (int i = 0; i < WATER_POINTS; i++) {
        const velo_vec3 there = water_place(i), way = velo_vec3_sub(there, place);
        const float squared = velo_vec3_dot(way, way);
        if (squared > 9 * green_radius * green_radius || shore_reach(there) >= 1)
            continue;
        const float near = squared / (touch_radius * touch_radius);
        /* What is pushed down in the middle wells up around it, so the level stays the same. */
        if (near < 16)
            w->rise[i] -= push * (1 - near) * expf(-near);
        w->green[i] += (1 - w->green[i]) * 0.2f * expf(-squared / (green_radius * green_radius));
    }
}

/* How far a value lies below its four neighbours, in all. */
static float laplacian(const float *value)
{
    return value[-1] + value[1] + value[-WATER_COLUMNS] + value[WATER_COLUMNS] - 4 * value[0];
}

/* What only shrinks by a factor never reaches zero, and tiny floats are slow on many processors. */
static float settled(float value)
{
    return fabsf(value) < 1e-6f ? 0 : value;
}

void water_step(water *w)
{
    float green[WATER_POINTS] = {0};
    for (int i = 0; i < WATER_POINTS; i++) {
        const float reach = shore_reach(water_place(i));
        if (reach >= 1)
            continue;
        const float kept = reach < 0.92f ? damping : shore_damping;
        w->rise[i] = settled((w->rise[i] + stiffness * laplacian(&w->height[i])) * kept);
        green[i] = settled((w->green[i] + spreading * laplacian(&w->green[i])) * fading);
    }
    for (int i = 0; i < WATER_POINTS; i++) {
        w->height[i] = settled((w->height[i] + w->rise[i]) * sinking);
        w->green[i] = green[i];
    }
}
