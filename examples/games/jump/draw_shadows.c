/* A flat picture does not say how far away a thing in the air is. Its shadow does, if it lies
 * straight below. So these shadows ignore the sun: each is a dark patch laid on a board. */
#include "jump/level.h"
#include "jump/view.h"

#define LIFT 0.02f /* of each layer, so that the z-buffer can tell it from the one below */

/* Lays the part of `patch` that is over the board onto it. The texture is cut along with it. */
static void lay_patch(const jump_stage *stage, velo_box board, velo_box patch,
                      const velo_material *material, float lift)
{
    const velo_vec3 low = jump_nearest(board, patch.low, 0),
                    high = jump_nearest(board, patch.high, 0);
    if (low.x >= high.x || low.y >= high.y)
        return;
    static const uint32_t faces[] = {0, 1, 2, 0, 2, 3};
    const velo_vec3 corners[4] = {low, {high.x, low.y, low.z}, high, {low.x, high.y, low.z}};
    velo_vec2 uvs[4];
    for (int i = 0; i < 4; i++)
        uvs[i] = velo_v2((corners[i].x - patch.low.x) / (patch.high.x - patch.low.x),
                         (corners[i].y - patch.low.y) / (patch.high.y - patch.low.y));
    const velo_mesh_data data = {
        .vertex_count = 4, .positions = corners, .uvs = uvs, .index_count = 6, .indices = faces};
    velo_mesh *mesh = velo_mesh_create(&data, stage->error);
    jump_put(stage, mesh, material, velo_v3(1, 1, 1), 0, velo_v3(0, 0, lift));
    velo_mesh_release(mesh);
}

static velo_material shade(float darkness)
{
    return jump_glow(velo_color_hex(0x140c30), darkness);
}

/* It draws in as the player rises. */
static void add_player_shadow(const jump_stage *stage, const jump_play *play)
{
    const velo_vec3 feet = play->body.position;
    velo_vec3 below = raised(feet, -2 * FALL_DEPTH);
    const int board = jump_sweep(&play->course, play->step, feet, &below, 1);
    if (board == NO_BOARD)
        return;
    const float radius = 0.6f + 0.5f / (1 + 0.5f * (feet.z - below.z));
    const velo_vec3 half = {radius, radius, 0};
    velo_material blot = shade(0.7f);
    blot.texture = stage->props->blot;
    blot.wrap = VELO_WRAP_CLAMP;
    lay_patch(stage, jump_board_at(&play->course, board, play->step),
              (velo_box){velo_vec3_sub(below, half), velo_vec3_add(below, half)}, &blot, 2 * LIFT);
}

/* Where the jump will end if the keys stay as they are. The shadow slides into it. */
static void add_landing_ring(const jump_stage *stage, const jump_play *play)
{
    const jump_body landed = jump_body_foresee(play->body, &play->course, play->step, play->run);
    if (play->body.board != NO_BOARD || landed.board == NO_BOARD || play->finished != NEVER)
        return;
    const velo_material paint = jump_glow(velo_color_hex(0xff6438), 1);
    jump_put(stage, stage->props->ring, &paint, velo_v3(0.8f, 0.8f, 1), 0,
             raised(landed.position, 3 * LIFT));
}

void jump_add_shadows(const jump_stage *stage, const jump_play *play)
{
    const velo_material faint = shade(0.35f);
    for (int i = 1; i < BOARD_COUNT; i++)
        lay_patch(stage, jump_board_at(&play->course, i - 1, play->step),
                  jump_board_at(&play->course, i, play->step), &faint, LIFT);
    add_player_shadow(stage, play);
    add_landing_ring(stage, play);
}
