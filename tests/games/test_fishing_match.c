#include "fishing/match.h"
#include "support/check.h"

static fishing_match match_of(uint64_t seed)
{
    fishing_match match;
    assert_true(match_create(&match, seed));
    return match;
}

/* No net can hold anything in it. */
static fishing_match hopeless_match(void)
{
    fishing_match match = match_of(1);
    for (int i = 0; i < WEIGHT_COUNT; i++)
        score_adjust(&match.weights, i, -1000);
    return match;
}

static void run(fishing_match *match, int steps, bool casting)
{
    for (int i = 0; i < steps; i++) {
        match->gun.cast = casting;
        match_step(match);
    }
}

TEST(a_cast_is_paid_for_at_once_and_its_catch_when_it_lands)
{
    fishing_match match = match_of(1);
    match.weights.of[WEIGHT_COVER] = 1000;
    match.gun.level = 5;
    match.gun.aim = match.pond.fish[0].at;
    run(&match, FLIGHT_STEPS, true);
    assert_int_equal(match.round.coins, 100 - 16);
    run(&match, RELOAD_STEPS - FLIGHT_STEPS, true);
    int pay = 0;
    for (int i = 0; i < POND_FISH; i++)
        pay += match.pond.fish[i].caught ? fish_kinds[match.pond.fish[i].kind].pay : 0;
    assert_true(pay > 0);
    assert_int_equal(match.round.coins, 100 - 16 + pay);
    run(&match, 1, true);
    assert_int_equal(match.round.casts, 2);
    match_free(&match);
}

TEST(the_gun_drops_to_what_the_purse_can_pay_until_it_is_empty)
{
    fishing_match match = hopeless_match();
    match.gun.level = 5;
    run(&match, 20 * RELOAD_STEPS, true);
    assert_int_equal(match.round.casts, 7); /* 100 = 6 x 16 + 4 */
    assert_int_equal(match.round.coins, 0);
    assert_int_equal(match.round.outcome, OUT_OF_COINS);
    match_restart(&match);
    assert_int_equal(match.round.coins, 100);
    assert_int_equal(match.round.outcome, PLAYING);
    match_free(&match);
}

TEST(a_special_net_is_used_up_and_ten_catches_earn_another)
{
    fishing_match match = hopeless_match();
    for (int i = 0; i < 3 * RELOAD_STEPS; i++) {
        match.gun.cast_special = true;
        match_step(&match);
    }
    assert_true(match.round.net.special);
    assert_int_equal(match.round.casts, 1);
    assert_int_equal(match.round.specials, 0);

    match.round.catches = 9;
    match.weights.of[WEIGHT_COVER] = 1000;
    match.gun.aim = match.pond.fish[0].at;
    run(&match, RELOAD_STEPS, true);
    assert_int_equal(match.round.specials, 1);
    match_free(&match);
}

TEST(the_keys_move_the_aim_within_the_pond_and_time_runs_out)
{
    fishing_match match = match_of(1);
    match.gun.nudge = velo_v2(1, -1);
    run(&match, 15, false);
    assert_vec2_near(match.gun.aim, velo_v2(14 + 3, 7.5F - 3), 1e-4);
    run(&match, 120 * 60 - 16, false);
    assert_vec2_near(match.gun.aim, velo_v2(POND_COLUMNS, 0), 0);
    assert_int_equal(match.round.outcome, PLAYING);
    run(&match, 1, false);
    assert_int_equal(match.round.outcome, OUT_OF_TIME);
    match_free(&match);
}

static fishing_round demo_round(uint64_t seed)
{
    fishing_match match = match_of(seed);
    for (int quarry = NO_FISH; match.round.outcome == PLAYING; match_step(&match))
        match_autoplay(&match, &quarry);
    match_free(&match);
    return match.round;
}

TEST(the_demo_wins_and_is_the_same_for_one_seed)
{
    const fishing_round first = demo_round(1), again = demo_round(1), other = demo_round(2);
    assert_true(first.outcome == WON && other.outcome == WON);
    assert_true(first.steps == again.steps && first.coins == again.coins &&
                first.catches == again.catches);
    assert_true(first.steps != other.steps || first.coins != other.coins);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cast_is_paid_for_at_once_and_its_catch_when_it_lands),
        cmocka_unit_test(the_gun_drops_to_what_the_purse_can_pay_until_it_is_empty),
        cmocka_unit_test(a_special_net_is_used_up_and_ten_catches_earn_another),
        cmocka_unit_test(the_keys_move_the_aim_within_the_pond_and_time_runs_out),
        cmocka_unit_test(the_demo_wins_and_is_the_same_for_one_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
