#include "walk/rules.h"

#include "walk/lens.h"

#define GEM_REACH 1.1f

const velo_vec3 tetrahedron_places[TETRAHEDRA] = {{0, 0, 0}, {3, 1, 0}, {3, 4, 3}, {5, -2, 1}};

/* The rules know of no window, so they take it to have its first shape. */
static void look_around(walk_game *game)
{
    walk_round *round = &game->round;
    sight_look(&round->view, &round->plan, &round->player, lens_angle(game->cylinder, 16.0f / 9));
}

void walk_next_round(walk_game *game)
{
    game->round = (walk_round){.plan = maze_generate(&game->random),
                               .player = {.eye = {10, 0, 1}, .heading = {-1, 0, 0}}};
    game->number++;
    look_around(game);
}

walk_game walk_start(uint64_t seed)
{
    walk_game game = {.random = {seed}};
    walk_next_round(&game);
    return game;
}

int count_taken(const walk_round *round)
{
    int count = 0;
    for (int i = 0; i < GEMS; i++)
        count += round->taken_at[i] > 0;
    return count;
}

bool is_in_court(const walk_round *round)
{
    return tile_at(round->player.eye).column > GATE_COLUMN;
}

static void take_gems(walk_round *round)
{
    const velo_vec3 eye = round->player.eye;
    for (int i = 0; i < GEMS; i++) {
        const velo_vec3 way = velo_vec3_sub(tile_center(round->plan.gems[i], eye.z), eye);
        if (!round->taken_at[i] && velo_vec3_length(way) < GEM_REACH)
            round->taken_at[i] = round->steps;
    }
}

static void check_for_win(walk_game *game)
{
    walk_round *round = &game->round;
    if (count_taken(round) < GEMS || !same_tile(tile_at(round->player.eye), round->plan.mirror))
        return;
    round->won_at = round->steps;
    if (game->best == 0 || round->won_at < game->best)
        game->best = round->won_at;
}

/* The winner steps up to the mirror, and faces it. */
static void take_a_bow(walker *player, const maze *plan)
{
    const velo_vec3 toward = velo_vec3_scale(step_direction(plan->mirror_facing), -1);
    const velo_vec3 spot =
        velo_vec3_add(tile_center(plan->mirror, player->eye.z), velo_vec3_scale(toward, 0.35f));
    player->eye = velo_vec3_mix(player->eye, spot, 0.04f);
    player->heading = turn_heading(player->heading, 0.04f * bearing_of(player->heading, toward));
}

void walk_step(walk_game *game)
{
    walk_round *round = &game->round;
    round->steps++;
    if (round->won_at) {
        take_a_bow(&round->player, &round->plan);
    } else {
        walker_step(&round->player, &round->plan, game->wish);
        take_gems(round);
        check_for_win(game);
    }
    look_around(game);
}
