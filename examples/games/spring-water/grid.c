#include "spring-water/grid.h"

static const velo_color line_color = {0.6f, 0.8f, 1, 0.25f}, arrow_color = {1, 0.62f, 0.12f, 1},
                        node_color = {1, 0.08f, 0.25f, 1};

/* A mean of 2, which is where alignment leads, gives an arrow that nearly spans its cell. */
static const float arrow_steps = 12, longest_arrow = 1.2f * FLOW_CELL;

typedef struct {
    const game_screen *screen;
    const velo_viewfinder *finder;
} pen;

static void stroke(pen with, velo_vec3 from, velo_vec3 to, float width, velo_color color)
{
    velo_vec2 a, b;
    if (velo_viewfinder_project(with.finder, from, &a) &&
        velo_viewfinder_project(with.finder, to, &b))
        velo_overlay_line(with.screen->pixels, a, b, width * with.screen->scale, color);
}

static void draw_arrow(pen with, velo_vec3 center, velo_vec3 mean)
{
    const float length = fminf(arrow_steps * velo_vec3_length(mean), longest_arrow);
    const velo_vec3 half = velo_vec3_scale(velo_vec3_unit(mean), length / 2);
    const velo_vec3 tip = velo_vec3_add(center, half), neck = velo_vec3_mix(center, tip, 0.4f);
    const velo_vec3 barb = {-0.35f * half.y, 0.35f * half.x, 0};
    stroke(with, velo_vec3_sub(center, half), tip, 1.4f, arrow_color);
    stroke(with, velo_vec3_add(neck, barb), tip, 1.4f, arrow_color);
    stroke(with, velo_vec3_sub(neck, barb), tip, 1.4f, arrow_color);
}

/* Each line runs from shore to shore. */
static void draw_lines(pen with)
{
    for (int column = 1; column < FLOW_COLUMNS; column++) {
        const float x = column * FLOW_CELL - POND_HALF_WIDTH;
        const float y = shore_place(acosf(x / POND_HALF_WIDTH), 1).y;
        stroke(with, velo_v3(x, -y, 0), velo_v3(x, y, 0), 1, line_color);
    }
    for (int row = 1; row < FLOW_ROWS; row++) {
        const float y = row * FLOW_CELL - POND_HALF_DEPTH;
        const float x = shore_place(asinf(y / POND_HALF_DEPTH), 1).x;
        stroke(with, velo_v3(-x, y, 0), velo_v3(x, y, 0), 1, line_color);
    }
}

void draw_grid(const game_screen *screen, const velo_viewfinder *finder, const pond *p)
{
    const pen with = {screen, finder};
    draw_lines(with);
    for (int i = 0; i < FLOW_CELLS; i++)
        if (p->flow.cells[i].count > 0)
            draw_arrow(with, flow_cell_center(i), p->flow.cells[i].mean);
    for (long number = p->path.first; number < p->path.end; number++) {
        const velo_vec3 node = trail_find(&p->path, number)->position;
        stroke(with, node, node, 7, node_color);
    }
}
