#include "spring-water/alignment.h"

static const float own_share = 0.7f, push_share = 0.3f, push_length = 2;

static int cell_along(float from_edge, int cells)
{
    const int cell = (int)(from_edge / FLOW_CELL);
    return cell < 0 ? 0 : cell < cells ? cell : cells - 1;
}

int flow_cell_at(velo_vec3 place)
{
    return cell_along(place.y + POND_HALF_DEPTH, FLOW_ROWS) * FLOW_COLUMNS +
           cell_along(place.x + POND_HALF_WIDTH, FLOW_COLUMNS);
}

velo_vec3 flow_cell_center(int cell)
{
    const int column = cell % FLOW_COLUMNS, row = cell / FLOW_COLUMNS;
    return velo_v3((column + 0.5f) * FLOW_CELL - POND_HALF_WIDTH,
                   (row + 0.5f) * FLOW_CELL - POND_HALF_DEPTH, 0);
}

/* A cell needs no list of its particles: their sum and their count say all that matters. */
void flow_measure(flow_grid *grid, const particle *particles, int count)
{
    *grid = (flow_grid){0};
    for (const particle *p = particles; p < particles + count; p++) {
        flow_cell *cell = &grid->cells[flow_cell_at(p->position)];
        cell->mean = velo_vec3_add(cell->mean, p->velocity);
        cell->count++;
    }
    for (flow_cell *cell = grid->cells; cell < grid->cells + FLOW_CELLS; cell++) {
        if (cell->count > 0) {
            cell->mean = velo_vec3_scale(cell->mean, 1.0f / cell->count);
            cell->push = velo_vec3_scale(velo_vec3_unit(cell->mean), push_length);
        }
    }
}

void flow_align(const flow_grid *grid, particle *particles, int count)
{
    for (particle *p = particles; p < particles + count; p++) {
        const velo_vec3 push = grid->cells[flow_cell_at(p->position)].push;
        if (!p->following)
            p->velocity = velo_vec3_add(velo_vec3_scale(p->velocity, own_share),
                                        velo_vec3_scale(push, push_share));
    }
}
