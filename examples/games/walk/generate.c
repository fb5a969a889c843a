/* Making a maze by Kruskal's method: take the walls in a random order, and open each one that parts
 * two regions not yet joined. Unlike a random walk, that can start from corridors laid in advance.
 */
#include "walk/maze.h"

enum { MOST_TILES = ROWS * ROWS, SHORTCUTS = 3 };

typedef struct {
    maze plan;
    int regions[ROWS][ROWS]; /* cells that are joined have the same number */
} site;

static void lay_out(site *s)
{
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column <= GATE_COLUMN; column++) {
            s->plan.kinds[row][column] = row % 2 && column % 2 ? TILE_FLOOR : TILE_WALL;
            s->regions[row][column] = row * ROWS + column;
        }
        for (int column = GATE_COLUMN + 1; column < COLUMNS; column++) {
            const bool border = row == 0 || row == ROWS - 1 || column == COLUMNS - 1;
            s->plan.kinds[row][column] = border ? TILE_HEDGE : TILE_FLOOR;
        }
    }
    s->plan.kinds[GATE_ROW][GATE_COLUMN] = TILE_FLOOR;
}

/* The region of the cell on one side, -1 or 1, of a wall. */
static int region_beside(const site *s, tile wall, int side)
{
    const tile cell = tile_along(wall, (tile){wall.row % 2, wall.column % 2}, side);
    return s->regions[cell.row][cell.column];
}

static void open_wall(site *s, tile wall)
{
    const int kept = region_beside(s, wall, -1), merged = region_beside(s, wall, 1);
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < ROWS; column++)
            if (s->regions[row][column] == merged)
                s->regions[row][column] = kept;
    s->plan.kinds[wall.row][wall.column] = TILE_FLOOR;
}

static void dig_corridor(site *s, tile from, tile step, int cells)
{
    for (int i = 1; i < cells; i++)
        open_wall(s, tile_along(from, step, 2 * i - 1));
}

/* The gate leads straight to a crossing, where the two screens can be compared. */
static void dig_crossing(site *s)
{
    const tile crossing = {GATE_COLUMN - 3, GATE_ROW};
    for (int i = 0; i < 4; i++)
        dig_corridor(s, crossing, compass[i], 2);
}

/* It ends at the outer wall, which is never opened, on any side but the gate's. */
static void dig_gallery(site *s, random_source *random)
{
    static const tile facings[] = {{1, 0}, {0, 1}, {0, -1}};
    const tile facing = facings[random_below(random, 3)];
    const int pick = random_below(random, facing.column ? CELLS : CELLS / 2);
    s->plan.mirror_facing = facing;
    s->plan.mirror = facing.column ? (tile){1, 2 * pick + 1}
                                   : (tile){2 * pick + 1, facing.row > 0 ? 1 : ROWS - 2};
    dig_corridor(s, s->plan.mirror, facing, GALLERY_CELLS);
    for (int i = 0; i < 2 * GALLERY_CELLS - 1; i++) {
        const tile place = tile_along(s->plan.mirror, facing, i);
        s->plan.kinds[place.row][place.column] = TILE_GALLERY;
    }
}

/* Lists the inner tiles that have so many odd coordinates, in a random order: with one they lie
 * between two cells, and with two they are cells. Returns their number. */
static int shuffle_tiles(tile *tiles, int odd_coordinates, random_source *random)
{
    int count = 0;
    for (int row = 1; row < ROWS - 1; row++)
        for (int column = 1; column < GATE_COLUMN; column++)
            if (row % 2 + column % 2 == odd_coordinates) {
                const int other = random_below(random, count + 1);
                tiles[count++] = tiles[other];
                tiles[other] = (tile){column, row};
            }
    return count;
}

/* A few walls are opened without need. The loops that this makes spare some walking back. */
static void join_regions(site *s, random_source *random)
{
    tile walls[MOST_TILES] = {0};
    const int count = shuffle_tiles(walls, 1, random);
    int shortcuts = SHORTCUTS;
    for (int i = 0; i < count; i++) {
        if (maze_is_open(&s->plan, walls[i]))
            continue;
        if (region_beside(s, walls[i], -1) != region_beside(s, walls[i], 1) || shortcuts-- > 0)
            open_wall(s, walls[i]);
    }
}

/* One in each quarter, in a dead end if it has any. */
static void hide_gems(maze *plan, random_source *random)
{
    tile cells[MOST_TILES] = {0};
    const int count = shuffle_tiles(cells, 2, random);
    int fewest_exits[GEMS] = {5, 5, 5, 5};
    for (int i = 0; i < count; i++) {
        const int quarter = quarter_of(cells[i]), exits = maze_count_exits(plan, cells[i]);
        if (plan->kinds[cells[i].row][cells[i].column] == TILE_FLOOR &&
            exits < fewest_exits[quarter]) {
            fewest_exits[quarter] = exits;
            plan->gems[quarter] = cells[i];
        }
    }
}

maze maze_generate(random_source *random)
{
    site s = {0};
    lay_out(&s);
    dig_crossing(&s);
    dig_gallery(&s, random);
    join_regions(&s, random);
    hide_gems(&s.plan, random);
    return s.plan;
}
