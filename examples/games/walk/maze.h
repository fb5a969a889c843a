/* The ground plan: square tiles, with the maze to the west (-x) and the court before its gate. */
#ifndef WALK_MAZE_H
#define WALK_MAZE_H

#include "common/random.h"

#include <velo/vector.h>

/* The maze has CELLS x CELLS cells. A cell is a tile whose column and row are both odd, and the
 * tile between two cells is a wall or a passage. */
enum {
    CELLS = 7,
    ROWS = 2 * CELLS + 1,
    GATE_COLUMN = 2 * CELLS,
    GATE_ROW = CELLS,
    COLUMNS = GATE_COLUMN + 11,
    GALLERY_CELLS = 4, /* the straight corridor that leads to the mirror */
    GEMS = 4,
};

#define TILE_SIZE 2.0f

typedef enum { TILE_WALL, TILE_HEDGE, TILE_FLOOR, TILE_GALLERY } tile_kind;

/* Columns count along x, and rows along y. It also serves as a step from tile to tile. */
typedef struct {
    int column, row;
} tile;

typedef struct {
    tile_kind kinds[ROWS][COLUMNS];
    tile mirror;        /* the open tile on whose wall it hangs */
    tile mirror_facing; /* a step away from it */
    tile gems[GEMS];    /* by quarter */
} maze;

/* East, north, west and south. */
extern const tile compass[4];

static inline tile tile_along(tile from, tile step, int count)
{
    return (tile){from.column + count * step.column, from.row + count * step.row};
}

static inline bool same_tile(tile a, tile b)
{
    return a.column == b.column && a.row == b.row;
}

static inline velo_vec3 step_direction(tile step)
{
    return velo_v3(step.column, step.row, 0);
}

/* Of the maze, from 0 to 3. */
static inline int quarter_of(tile place)
{
    return 2 * (place.row > CELLS) + (place.column > CELLS);
}

tile tile_at(velo_vec3 point);
velo_vec3 tile_center(tile place, float height);

maze maze_generate(random_source *random);

/* Nothing outside the plan is open. */
bool maze_is_open(const maze *plan, tile place);
int maze_count_exits(const maze *plan, tile place);

/* The shortest level step from any wall or hedge to a point. It is `reach` long if none is nearer.
 */
velo_vec3 maze_from_wall(const maze *plan, velo_vec3 point, float reach);

#endif
