/* The demo's player. It follows the fish round which a net would pay best, and casts ahead of it.
 */
#include "fishing/match.h"

/* Where a fish will be when a net that is cast now lands. */
static velo_vec2 lead(const fish *f)
{
    return fish_offset(f, fish_kinds[f->kind].speed * FLIGHT_STEPS * STEP_SECONDS, 0);
}

/* The chance that the draw makes up what the score lacks, and a little for tiring the fish. */
static float promise(const fishing_match *match, int who, cell_block block)
{
    const fish *f = &match->pond.fish[who];
    const score_factors luckiest = {fish_grid_count_within(&match->pond.grid, who, block),
                                    fish_kinds[f->kind].best_draw, match_time_played(match),
                                    match->round.specials > 0};
    const score_terms best = score_fish(&match->weights, f, luckiest);
    const float chance = (score_sum(best) - CATCHING_SCORE) / fmaxf(best.draw, 1);
    return fminf(fmaxf(chance, 0.08f), 1);
}

static float expected_profit(fishing_match *match, int level, velo_vec2 aim)
{
    fishpond *pond = &match->pond;
    const cell_block block = net_block(level, aim);
    float profit = -net_cost(level);
    for (int i = fish_grid_find(&pond->grid, block, pond->found) - 1; i >= 0; i--) {
        const int who = pond->found[i];
        profit += promise(match, who, block) * fish_kinds[pond->fish[who].kind].pay;
    }
    return profit;
}

/* Also sets the gun's level. */
static int choose_quarry(fishing_match *match)
{
    int quarry = NO_FISH;
    float best = -INFINITY;
    for (int who = 0; who < match->pond.count; who++) {
        const fish *f = &match->pond.fish[who];
        for (int level = 1; level <= TOP_LEVEL && !f->caught && f->fright == 0; level++) {
            const float profit = expected_profit(match, level, f->at);
            if (profit > best) {
                best = profit;
                quarry = who;
                match->gun.level = level;
            }
        }
    }
    return quarry;
}

void match_autoplay(fishing_match *match, int *quarry)
{
    gun_orders *gun = &match->gun;
    gun->nudge = velo_v2(0, 0);
    if (match->round.steps_since_end > 3 * STEPS_PER_SECOND)
        match_restart(match);
    if (*quarry == NO_FISH && (match->round.casts == 0 || match->round.net_steps > FLIGHT_STEPS))
        *quarry = choose_quarry(match);
    if (*quarry == NO_FISH)
        return;

    const velo_vec2 target = lead(&match->pond.fish[*quarry]);
    const velo_vec2 off = {target.x - gun->aim.x, target.y - gun->aim.y};
    const float distance = hypotf(off.x, off.y), pace = fmaxf(distance, 0.5f);
    gun->nudge = velo_v2(off.x / pace, off.y / pace);
    if (distance < 0.5f && match_is_loaded(match)) {
        gun->cast = gun->cast_special = true;
        *quarry = NO_FISH;
    }
}
