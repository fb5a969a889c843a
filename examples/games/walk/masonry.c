#include "walk/masonry.h"

#include "walk/palette.h"

#include <stdlib.h>

/* A floor tile is cut into PIECES x PIECES quads, and no other tile needs as many. */
enum { PIECES = 4, MOST_VERTICES = ROWS * COLUMNS * PIECES * PIECES * 6 };

typedef struct {
    const maze *plan;
    size_t count;
    velo_vec3 positions[MOST_VERTICES];
    velo_vec2 uvs[MOST_VERTICES];
    velo_color colors[MOST_VERTICES];
} builder;

static const velo_color white = {1, 1, 1, 1};

/* Less of the sky's light gets into the angle between a wall and the floor. Ambient light knows
 * nothing of that, so it is painted into the vertices' colours. */
static velo_color dim_near_corner(const maze *plan, velo_vec3 point, velo_color color)
{
    const float from_corner = point.z + velo_vec3_length(maze_from_wall(plan, point, 1));
    const float light = 0.5f + 0.5f * fminf(from_corner / 0.5f, 1);
    return (velo_color){color.r * light, color.g * light, color.b * light, 1};
}

/* Its front is the side that across x up points to. The texture is fixed to the world, so it runs
 * on from one quad to the next. */
static void add_quad(builder *b, velo_vec3 corner, velo_vec3 across, velo_vec3 up, velo_color color)
{
    static const velo_vec2 corners[6] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    for (int i = 0; i < 6; i++) {
        const velo_vec3 point =
            velo_vec3_add(corner, velo_vec3_add(velo_vec3_scale(across, corners[i].x),
                                                velo_vec3_scale(up, corners[i].y)));
        b->positions[b->count] = point;
        b->uvs[b->count] = velo_v2(velo_vec3_dot(point, velo_vec3_unit(across)) / TILE_SIZE,
                                   velo_vec3_dot(point, velo_vec3_unit(up)) / TILE_SIZE);
        b->colors[b->count++] = dim_near_corner(b->plan, point, color);
    }
}

static void add_level(builder *b, tile place, float height, int pieces, velo_color color)
{
    const float size = TILE_SIZE / pieces;
    for (int y = 0; y < pieces; y++)
        for (int x = 0; x < pieces; x++) {
            const velo_vec3 offset = {x * size - TILE_SIZE / 2, y * size - TILE_SIZE / 2, 0};
            add_quad(b, velo_vec3_add(tile_center(place, height), offset), velo_v3(size, 0, 0),
                     velo_v3(0, size, 0), color);
        }
}

/* Only the sides that face an open tile, or a hedge, can be seen. Each has a dim foot. */
static void add_block(builder *b, tile place, float height, velo_color color)
{
    const float foot = 0.5f;
    for (int i = 0; i < 4; i++) {
        const tile beside = tile_along(place, compass[i], 1);
        const bool facade = place.column == GATE_COLUMN && beside.column > GATE_COLUMN;
        if (!maze_is_open(b->plan, beside) && !facade)
            continue;
        const velo_vec3 out = velo_vec3_scale(step_direction(compass[i]), TILE_SIZE);
        const velo_vec3 across = {-out.y, out.x, 0};
        velo_vec3 corner =
            velo_vec3_add(tile_center(place, 0), velo_vec3_scale(velo_vec3_sub(out, across), 0.5f));
        add_quad(b, corner, across, velo_v3(0, 0, foot), color);
        corner.z = foot;
        add_quad(b, corner, across, velo_v3(0, 0, height - foot), color);
    }
    add_level(b, place, height, 1, color);
}

static void add_tile(builder *b, tile place, tile_kind kind)
{
    if (kind == TILE_WALL)
        add_block(b, place, WALL_HEIGHT, wall_color(place));
    else if (kind == TILE_HEDGE)
        add_block(b, place, HEDGE_HEIGHT, white);
    else
        add_level(b, place, 0, PIECES, white);
}

velo_mesh *make_tiles(const maze *plan, tile_kind kind, velo_error *error)
{
    builder *b = calloc(1, sizeof *b);
    if (!b) {
        *error = (velo_error){.code = VELO_ERROR_MEMORY, .message = "out of memory"};
        return NULL;
    }
    b->plan = plan;
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            if (plan->kinds[row][column] == kind)
                add_tile(b, (tile){column, row}, kind);
    const velo_mesh_data data = {
        .vertex_count = b->count, .positions = b->positions, .uvs = b->uvs, .colors = b->colors};
    velo_mesh *mesh = velo_mesh_create(&data, error);
    free(b);
    return mesh;
}
