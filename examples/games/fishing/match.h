/* The game: a gun, a purse and a clock. The aim is to fill the purse before the time is up. */
#ifndef FISHING_MATCH_H
#define FISHING_MATCH_H

#include "common/step.h"
#include "fishing/net.h"

enum {
    POND_COLUMNS = 28,
    POND_ROWS = 15,
    POND_FISH = 25,
    FIRST_COINS = 100,
    GOAL_COINS = 350,
    CATCHES_TO_A_SPECIAL = 10,
    ROUND_STEPS = 120 * STEPS_PER_SECOND,
    FLIGHT_STEPS = 18, /* from the gun to the water */
    RELOAD_STEPS = 48, /* from one cast to the next */
};

typedef enum { PLAYING, WON, OUT_OF_TIME, OUT_OF_COINS } round_outcome;

/* What the player asks for. A request to cast waits for a step, which clears it. */
typedef struct {
    velo_vec2 aim;
    velo_vec2 nudge; /* moves the aim; each part runs from -1 to 1 */
    int level;
    bool cast, cast_special;
} gun_orders;

typedef struct {
    round_outcome outcome;
    int steps, steps_since_end;
    int coins, specials, catches;

    int casts;
    fishing_net net; /* the last one */
    int net_steps;   /* since it was cast */
    net_haul haul;   /* of the last one to land */
} fishing_round;

typedef struct {
    fishpond pond;
    score_weights weights;
    gun_orders gun;
    fishing_round round;
    long steps; /* in all rounds */
} fishing_match;

/* Returns false if memory runs out. Free it in either case. */
bool match_create(fishing_match *match, uint64_t seed);
void match_free(fishing_match *match);

/* Begins another round, in the same pond and with the same weights. */
void match_restart(fishing_match *match);

void match_step(fishing_match *match);

float match_time_played(const fishing_match *match);
bool match_is_loaded(const fishing_match *match);

/* Gives the orders of a good player. `quarry` is the fish that it is after: start with NO_FISH. */
void match_autoplay(fishing_match *match, int *quarry);

#endif
