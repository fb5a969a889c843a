#include "fishing/match.h"

static const float aim_speed = 12; /* cells a second */

bool match_create(fishing_match *match, uint64_t seed)
{
    *match = (fishing_match){.weights = score_usual_weights(),
                             .gun = {.aim = {POND_COLUMNS / 2.0f, POND_ROWS / 2.0f}, .level = 2}};
    if (!fishpond_create(&match->pond, POND_COLUMNS, POND_ROWS, POND_FISH, seed))
        return false;
    /* Fish that were scattered on top of each other get time to part. */
    for (int i = 0; i < 3 * STEPS_PER_SECOND; i++)
        fishpond_step(&match->pond);
    match_restart(match);
    return true;
}

void match_free(fishing_match *match)
{
    fishpond_free(&match->pond);
}

void match_restart(fishing_match *match)
{
    match->round = (fishing_round){.coins = FIRST_COINS, .specials = 1};
    for (int i = 0; i < match->pond.count; i++)
        match->pond.fish[i].escapes = 0;
}

float match_time_played(const fishing_match *match)
{
    return (float)match->round.steps / STEPS_PER_SECOND;
}

bool match_is_loaded(const fishing_match *match)
{
    return match->round.casts == 0 || match->round.net_steps >= RELOAD_STEPS;
}

static void move_aim(gun_orders *gun)
{
    const float step = aim_speed * STEP_SECONDS;
    gun->aim = velo_v2(fminf(fmaxf(gun->aim.x + gun->nudge.x * step, 0), POND_COLUMNS),
                       fminf(fmaxf(gun->aim.y + gun->nudge.y * step, 0), POND_ROWS));
}

/* A gun that the purse cannot pay for drops to a level that it can. */
static void cast(fishing_match *match, bool special)
{
    fishing_round *round = &match->round;
    gun_orders *gun = &match->gun;
    while (gun->level > 1 && net_cost(gun->level) > round->coins)
        gun->level--;
    round->coins -= net_cost(gun->level);
    round->specials -= special;
    round->net = (fishing_net){.block = net_block(gun->level, gun->aim), .special = special};
    round->net_steps = 0;
    round->casts++;
}

static void land(fishing_match *match)
{
    fishing_round *round = &match->round;
    const int specials_earned = round->catches / CATCHES_TO_A_SPECIAL;
    round->net.time_played = match_time_played(match);
    round->haul = net_close(&match->pond, &round->net, &match->weights);
    round->coins += round->haul.pay;
    round->catches += round->haul.caught;
    round->specials += round->catches / CATCHES_TO_A_SPECIAL - specials_earned;
}

static round_outcome outcome_of(const fishing_round *round)
{
    if (round->coins >= GOAL_COINS)
        return WON;
    if (round->steps >= ROUND_STEPS)
        return OUT_OF_TIME;
    return round->coins < net_cost(1) ? OUT_OF_COINS : PLAYING;
}

/* A net in the air has been paid for, so the round waits for it. */
static void play(fishing_match *match)
{
    fishing_round *round = &match->round;
    round->steps += round->steps < ROUND_STEPS;
    if (round->casts > 0 && round->net_steps < FLIGHT_STEPS)
        return;
    if (round->casts > 0 && round->net_steps == FLIGHT_STEPS)
        land(match);
    round->outcome = outcome_of(round);

    const bool special = match->gun.cast_special && round->specials > 0;
    if (round->outcome == PLAYING && match_is_loaded(match) && (special || match->gun.cast))
        cast(match, special);
}

void match_step(fishing_match *match)
{
    match->steps++;
    match->round.net_steps += match->round.net_steps < ROUND_STEPS;
    move_aim(&match->gun);
    fishpond_step(&match->pond);
    if (match->round.outcome == PLAYING)
        play(match);
    else
        match->round.steps_since_end++;
    match->gun.cast = match->gun.cast_special = false;
}
