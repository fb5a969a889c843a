#include "walk/map.h"

#include "walk/palette.h"

/* The map has the way that the player first faces, -x, at the top. So +y is to the right. */
typedef struct {
    velo_pixels pixels;
    int left, top, side; /* of the first tile, in pixels */
} sheet;

static velo_vec2 on_sheet(const sheet *map, velo_vec3 point)
{
    const velo_vec3 offset = velo_vec3_sub(point, tile_center((tile){0, 0}, 0));
    return velo_v2(map->left + (offset.y / TILE_SIZE + 0.5f) * map->side,
                   map->top + (offset.x / TILE_SIZE + 0.5f) * map->side);
}

/* `width` is in tiles. */
static void stroke(const sheet *map, velo_vec3 from, velo_vec3 to, float width, velo_color color)
{
    velo_overlay_line(map->pixels, on_sheet(map, from), on_sheet(map, to), width * map->side,
                      color);
}

static void draw_tiles(const sheet *map, const walk_round *round)
{
    static const uint32_t colors[] = {
        [TILE_HEDGE] = 0x4f8a4c, [TILE_FLOOR] = 0x3c4250, [TILE_GALLERY] = 0x8c2834};
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            const tile_kind kind = round->plan.kinds[row][column];
            const int x = map->left + row * map->side, y = map->top + column * map->side;
            if (round->view.seen[row][column])
                velo_overlay_box(map->pixels, (velo_rect){x, y, x + map->side, y + map->side}, 0,
                                 kind == TILE_WALL ? wall_color((tile){column, row})
                                                   : velo_color_hex(colors[kind]));
        }
}

/* The mirror shows from the start, and a gem once it has been seen. */
static void draw_goals(const sheet *map, const walk_round *round)
{
    const maze *plan = &round->plan;
    const velo_vec3 out = step_direction(plan->mirror_facing), along = {-out.y, out.x, 0};
    const velo_vec3 glass =
        velo_vec3_sub(tile_center(plan->mirror, 0), velo_vec3_scale(out, TILE_SIZE / 2));
    stroke(map, velo_vec3_sub(glass, along), velo_vec3_add(glass, along), 0.5f,
           velo_color_hex(GLASS));
    for (int i = 0; i < GEMS; i++) {
        const velo_vec3 place = tile_center(plan->gems[i], 0);
        if (!round->taken_at[i] && round->view.seen[plan->gems[i].row][plan->gems[i].column])
            stroke(map, place, place, 0.9f, gem_color(i));
    }
}

void draw_map(const game_screen *screen, const walk_round *round)
{
    const int side = (int)(9 * screen->scale), margin = (int)(20 * screen->scale);
    const sheet map = {screen->pixels, screen->pixels.width - margin - ROWS * side, margin, side};
    const velo_rect panel = {map.left - side, map.top - side, map.left + (ROWS + 1) * side,
                             map.top + (COLUMNS + 1) * side};
    velo_overlay_box(map.pixels, panel, side, (velo_color){0.004f, 0.005f, 0.01f, 0.8f});
    draw_tiles(&map, round);

    const velo_vec3 eye = round->player.eye;
    for (int i = 0; i < SIGHT_RAYS; i++)
        stroke(&map, eye, round->view.ends[i], 0.2f, (velo_color){1, 0.85f, 0.4f, 0.16f});
    draw_goals(&map, round);
    stroke(&map, eye, eye, 0.8f, velo_color_hex(0xffffff));
    stroke(&map, eye, velo_vec3_add(eye, velo_vec3_scale(round->player.heading, TILE_SIZE)), 0.25f,
           velo_color_hex(0xffffff));
}
