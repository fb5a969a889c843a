#include "fishing/grid.h"

#include <stdlib.h>

bool fish_grid_create(fish_grid *grid, int columns, int rows, int fish_count)
{
    *grid = (fish_grid){columns, rows, calloc(columns * rows, sizeof(int)),
                        calloc(fish_count * MOST_POINTS, sizeof(grid_link))};
    if (!grid->first || !grid->links)
        return false;
    for (int i = 0; i < columns * rows; i++)
        grid->first[i] = NO_POINT;
    for (int i = 0; i < fish_count * MOST_POINTS; i++)
        grid->links[i].cell = NO_CELL;
    return true;
}

void fish_grid_free(fish_grid *grid)
{
    free(grid->first);
    free(grid->links);
}

int fish_grid_cell_at(const fish_grid *grid, velo_vec2 place)
{
    const bool inside =
        place.x >= 0 && place.x < grid->columns && place.y >= 0 && place.y < grid->rows;
    return inside ? (int)place.y * grid->columns + (int)place.x : NO_CELL;
}

int fish_grid_cell_of(const fish_grid *grid, int who, int point)
{
    return grid->links[who * MOST_POINTS + point].cell;
}

static void leave_cell(fish_grid *grid, int point)
{
    const grid_link link = grid->links[point];
    if (link.cell == NO_CELL)
        return;
    if (link.previous == NO_POINT)
        grid->first[link.cell] = link.next;
    else
        grid->links[link.previous].next = link.next;
    if (link.next != NO_POINT)
        grid->links[link.next].previous = link.previous;
}

static void enter_cell(fish_grid *grid, int point, int cell)
{
    grid->links[point].cell = cell;
    if (cell == NO_CELL)
        return;
    const int next = grid->first[cell];
    grid->links[point] = (grid_link){cell, NO_POINT, next};
    grid->first[cell] = point;
    if (next != NO_POINT)
        grid->links[next].previous = point;
}

void fish_grid_update(fish_grid *grid, int who, const fish *f)
{
    for (int p = 0; p < MOST_POINTS; p++) {
        velo_vec2 place;
        const int cell = fish_point(f, p, &place) ? fish_grid_cell_at(grid, place) : NO_CELL;
        if (cell != fish_grid_cell_of(grid, who, p)) {
            leave_cell(grid, who * MOST_POINTS + p);
            enter_cell(grid, who * MOST_POINTS + p, cell);
        }
    }
}

static int first_in(const fish_grid *grid, int cell)
{
    return cell == NO_CELL ? NO_POINT : grid->first[cell];
}

int fish_grid_other_in(const fish_grid *grid, int cell, int who)
{
    for (int point = first_in(grid, cell); point != NO_POINT; point = grid->links[point].next)
        if (point / MOST_POINTS != who)
            return point / MOST_POINTS;
    return NO_FISH;
}

/* How many of the points from number `from` to just before `to` are in the block. */
static int count_within(const fish_grid *grid, int from, int to, cell_block block)
{
    int count = 0;
    for (int point = from; point < to; point++) {
        const int cell = grid->links[point].cell;
        const int x = cell % grid->columns - block.column, y = cell / grid->columns - block.row;
        count += cell != NO_CELL && x >= 0 && x < block.side && y >= 0 && y < block.side;
    }
    return count;
}

int fish_grid_count_within(const fish_grid *grid, int who, cell_block block)
{
    return count_within(grid, who * MOST_POINTS, (who + 1) * MOST_POINTS, block);
}

/* A fish is met once for each of its points in the block. Only its first one there counts. */
static int find_in_cell(const fish_grid *grid, int cell, cell_block block, int *found)
{
    int count = 0;
    for (int point = first_in(grid, cell); point != NO_POINT; point = grid->links[point].next)
        if (count_within(grid, point - point % MOST_POINTS, point, block) == 0)
            found[count++] = point / MOST_POINTS;
    return count;
}

int fish_grid_find(const fish_grid *grid, cell_block block, int *found)
{
    int count = 0;
    for (int y = block.row; y < block.row + block.side; y++)
        for (int x = block.column; x < block.column + block.side; x++)
            count +=
                find_in_cell(grid, fish_grid_cell_at(grid, velo_v2(x, y)), block, found + count);
    return count;
}
