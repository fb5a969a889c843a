#include "walk/pilot.h"

#include "common/step.h"

enum { SWAP_STEPS = 11 * STEPS_PER_SECOND / 2, BOW_STEPS = 5 * STEPS_PER_SECOND };

/* For each tile, its neighbour on the shortest way to a goal. A goal leads to itself. */
typedef struct {
    tile next[ROWS][COLUMNS];
    bool reached[ROWS][COLUMNS];
    tile queue[ROWS * COLUMNS];
    int count;
} signposts;

static void put_sign(signposts *signs, tile place, tile next)
{
    if (signs->reached[place.row][place.column])
        return;
    signs->reached[place.row][place.column] = true;
    signs->next[place.row][place.column] = next;
    signs->queue[signs->count++] = place;
}

/* A breadth-first search, outward from all the goals at once, so the nearest one wins. */
static void put_signs(signposts *signs, const walk_round *round)
{
    const maze *plan = &round->plan;
    for (int i = 0; i < GEMS; i++)
        if (!round->taken_at[i])
            put_sign(signs, plan->gems[i], plan->gems[i]);
    if (signs->count == 0)
        put_sign(signs, plan->mirror, plan->mirror);
    for (int done = 0; done < signs->count; done++)
        for (int i = 0; i < 4; i++) {
            const tile beside = tile_along(signs->queue[done], compass[i], 1);
            if (maze_is_open(plan, beside))
                put_sign(signs, beside, signs->queue[done]);
        }
}

/* Turns toward the next tile, and slows down while that is off to the side. */
static steering steer(const walk_round *round)
{
    signposts signs = {0};
    put_signs(&signs, round);
    const walker *player = &round->player;
    const tile here = tile_at(player->eye);
    const velo_vec3 aim = tile_center(signs.next[here.row][here.column], player->eye.z);
    const float bearing = bearing_of(player->heading, velo_vec3_sub(aim, player->eye));
    return (steering){.forward = fmaxf(cosf(bearing), 0),
                      .left = fmaxf(-1, fminf(1.6f * bearing, 1))};
}

void pilot_play(walk_game *game)
{
    const walk_round *round = &game->round;
    if (round->won_at && round->steps > round->won_at + BOW_STEPS)
        walk_next_round(game);
    if (!round->won_at && round->steps % SWAP_STEPS == SWAP_STEPS - 1)
        game->cylinder = !game->cylinder;
    game->wish = steer(round);
}
