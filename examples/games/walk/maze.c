#include "walk/maze.h"

/* The world's origin is the middle of this tile, two tiles before the gate. */
static const tile origin = {GATE_COLUMN + 2, GATE_ROW};

const tile compass[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

tile tile_at(velo_vec3 point)
{
    return (tile){origin.column + (int)floorf(point.x / TILE_SIZE + 0.5f),
                  origin.row + (int)floorf(point.y / TILE_SIZE + 0.5f)};
}

velo_vec3 tile_center(tile place, float height)
{
    return velo_v3((place.column - origin.column) * TILE_SIZE, (place.row - origin.row) * TILE_SIZE,
                   height);
}

bool maze_is_open(const maze *plan, tile place)
{
    if (place.column < 0 || place.column >= COLUMNS || place.row < 0 || place.row >= ROWS)
        return false;
    const tile_kind kind = plan->kinds[place.row][place.column];
    return kind == TILE_FLOOR || kind == TILE_GALLERY;
}

int maze_count_exits(const maze *plan, tile place)
{
    int exits = 0;
    for (int i = 0; i < 4; i++)
        exits += maze_is_open(plan, tile_along(place, compass[i], 1));
    return exits;
}

/* How far an offset from a tile's middle reaches past its edge, with its sign. */
static float past_edge(float offset)
{
    return copysignf(fmaxf(fabsf(offset) - TILE_SIZE / 2, 0), offset);
}

static tile within_plan(tile place)
{
    return (tile){fminf(fmaxf(place.column, 0), COLUMNS - 1), fminf(fmaxf(place.row, 0), ROWS - 1)};
}

velo_vec3 maze_from_wall(const maze *plan, velo_vec3 point, float reach)
{
    const velo_vec3 around = {reach, reach, 0};
    const tile low = within_plan(tile_at(velo_vec3_sub(point, around)));
    const tile high = within_plan(tile_at(velo_vec3_add(point, around)));
    velo_vec3 shortest = {reach, 0, 0};
    for (tile place = low; place.row <= high.row; place.row++)
        for (place.column = low.column; place.column <= high.column; place.column++) {
            const velo_vec3 offset = velo_vec3_sub(point, tile_center(place, 0));
            const velo_vec3 step = {past_edge(offset.x), past_edge(offset.y), 0};
            if (!maze_is_open(plan, place) && velo_vec3_length(step) < velo_vec3_length(shortest))
                shortest = step;
        }
    return shortest;
}
