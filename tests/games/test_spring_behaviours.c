/* The three behaviours of spring water's particles, each alone. */
#include "common/random.h"
#include "spring-water/alignment.h"
#include "spring-water/trail.h"
#include "spring-water/vortex.h"
#include "support/check.h"

static void align(particle *particles, int count)
{
    flow_grid grid;
    flow_measure(&grid, particles, count);
    flow_align(&grid, particles, count);
}

TEST(alignment_blends_own_velocity_with_a_push_of_length_two)
{
    /* The first two have the mean (3, 4), so their push is (1.2, 1.6). The third is next door. */
    particle p[] = {{.position = {1, 1, 0}, .velocity = {6, 0, 0}},
                    {.position = {31, 31, 0}, .velocity = {0, 8, 0}},
                    {.position = {-1, 1, 0}, .velocity = {0, -10, 0}}};
    align(p, 3);
    assert_vec3_near(p[0].velocity, velo_v3(4.2f + 0.36f, 0.48f, 0), 1e-5);
    assert_vec3_near(p[1].velocity, velo_v3(0.36f, 5.6f + 0.48f, 0), 1e-5);
    assert_vec3_near(p[2].velocity, velo_v3(0, -7 - 0.6f, 0), 1e-5);
}

TEST(a_cell_without_a_mean_gives_no_push)
{
    particle p[] = {{.velocity = {1, 0, 0}}, {.velocity = {-1, 0, 0}}};
    align(p, 2);
    assert_vec3_near(p[0].velocity, velo_v3(0.7f, 0, 0), 1e-6);
}

TEST(followers_steer_others_but_are_not_steered)
{
    particle p[] = {{.velocity = {5, 0, 0}, .following = true}, {.velocity = {0, 0, 0}}};
    align(p, 2);
    assert_vec3_near(p[0].velocity, velo_v3(5, 0, 0), 0);
    assert_vec3_near(p[1].velocity, velo_v3(0.6f, 0, 0), 1e-6);
}

TEST(the_grid_has_the_means_that_a_full_search_finds)
{
    enum { COUNT = 3000 };
    static particle p[COUNT];
    random_source random = {3};
    for (int i = 0; i < COUNT; i++) {
        p[i].position = shore_place(random_between(&random, 0, 7), random_between(&random, 0, 1));
        p[i].velocity = velo_v3(random_between(&random, -3, 3), random_between(&random, -3, 3), 0);
    }
    flow_grid grid;
    flow_measure(&grid, p, COUNT);
    for (int cell = 0; cell < FLOW_CELLS; cell++) {
        velo_vec3 sum = {0};
        int count = 0;
        for (int i = 0; i < COUNT; i++) {
            const velo_vec3 off = velo_vec3_sub(p[i].position, flow_cell_center(cell));
            if (fmaxf(fabsf(off.x), fabsf(off.y)) < FLOW_CELL / 2.0f) {
                sum = velo_vec3_add(sum, p[i].velocity);
                count++;
            }
        }
        assert_int_equal(grid.cells[cell].count, count);
        assert_vec3_near(velo_vec3_scale(grid.cells[cell].mean, count), sum, 1e-4);
    }
    assert_int_equal(flow_cell_at(velo_v3(-9999, -9999, 0)), 0);
    assert_int_equal(flow_cell_at(velo_v3(9999, 9999, 0)), FLOW_CELLS - 1);
}

TEST(steps_are_eight_less_a_tenth_of_the_distance_and_at_least_one)
{
    const struct {
        float distance;
        int steps;
    } cases[] = {{0, 8}, {4.9f, 8}, {5.1f, 7}, {30, 5}, {64, 2}, {66, 1}, {80, 1}, {1000, 1}};
    for (size_t i = 0; i < VELO_COUNT(cases); i++)
        assert_int_equal(trail_steps(cases[i].distance), cases[i].steps);
}

static void follow(const trail *path, particle *p, int steps)
{
    for (int i = 0; i < steps; i++) {
        assert_true(p->following);
        trail_follow(path, p);
    }
}

TEST(a_follower_hurries_where_the_pointer_did)
{
    trail path = {0};
    trail_lay(&path, velo_v3(0, 0, 0), false);
    trail_lay(&path, velo_v3(10, 0, 0), true);
    trail_lay(&path, velo_v3(40, 40, 0), true);
    particle p = {.offset = {0, 2, 0}};
    trail_join(&path, &p, 0, 9);
    follow(&path, &p, 7);
    assert_vec3_near(p.position, velo_v3(10, 2, 0), 1e-4);
    follow(&path, &p, 3);
    assert_vec3_near(p.position, velo_v3(40, 42, 0), 1e-4);
    assert_false(p.following);
    assert_vec3_near(p.velocity, velo_v3(10, 40.0f / 3, 0), 1e-4);
}

/* Nodes 40 apart take 4 steps each, so the follower must gain 10 at every step. */
TEST(a_follower_keeps_its_place_as_old_nodes_expire)
{
    trail path = {0};
    particle p = {0};
    for (int step = 0; step < 1000; step++) {
        trail_age(&path);
        if (step % 4 == 0)
            trail_lay(&path, velo_v3(10.0f * step, 0, 0), true);
        if (step == 40)
            trail_join(&path, &p, 2, 1000);
        if (step > 40) {
            follow(&path, &p, 1);
            assert_vec3_near(p.position, velo_v3(80 + 10.0f * (step - 40), 0, 0), 1e-2);
        }
    }
    /* The nodes of steps 0 to 908 have had their 90 steps. */
    assert_int_equal(path.first, 228);
    assert_null(trail_find(&path, 227));
}

TEST(a_follower_lets_go_at_a_gap_or_where_the_trail_has_expired)
{
    trail path = {0};
    for (int i = 0; i < 5; i++)
        trail_lay(&path, velo_v3(40.0f * i, 0, 0), i != 2);
    particle before_gap = {0}, overtaken = {0};
    trail_join(&path, &before_gap, 0, 9);
    follow(&path, &before_gap, 4);
    assert_false(before_gap.following);

    trail_join(&path, &overtaken, 2, 9);
    for (int i = 0; i < TRAIL_ROOM; i++) /* These take the places of all five in the ring. */
        trail_lay(&path, velo_v3(0, 300, 0), true);
    follow(&path, &overtaken, 4);
    assert_false(overtaken.following);
    assert_vec3_near(overtaken.position, velo_v3(120, 0, 0), 1e-4);
}

TEST(the_turn_is_that_of_the_coriolis_force)
{
    const velo_vec3 v = {3, 4, 0}, omega = {0, 0, 0.5f};
    const velo_vec3 change = velo_vec3_sub(vortex_turn(v, omega.z, 1e-3f), v);
    assert_vec3_near(velo_vec3_scale(change, 1e3f), velo_vec3_scale(velo_vec3_cross(omega, v), -2),
                     5e-3);
}

/* The path's corners lie on a circle whose chords, of length |v|, each span the angle 2 spin. Its
 * radius, |v| / (2 sin spin), is within 0.01% of |v| / (2 spin) at these spins. */
static void check_circle(float speed, float spin)
{
    const float radius = speed / (2 * fabsf(spin));
    const velo_vec3 center = {0, spin > 0 ? -radius : radius, 0};
    velo_vec3 position = {0}, velocity = vortex_turn(velo_v3(speed, 0, 0), spin, -0.5f);
    for (int step = 0; step < 2000; step++) {
        velocity = vortex_turn(velocity, spin, 1);
        position = velo_vec3_add(position, velocity);
        assert_near(velo_vec3_length(velocity), speed, 2e-4 * speed);
        assert_near(velo_vec3_length(velo_vec3_sub(position, center)), radius, 5e-4 * radius);
    }
}

TEST(a_vortex_keeps_the_speed_on_a_circle_of_the_right_radius)
{
    check_circle(2, 0.02f);
    check_circle(2, -0.01f);
    check_circle(7, 0.016f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(alignment_blends_own_velocity_with_a_push_of_length_two),
        cmocka_unit_test(a_cell_without_a_mean_gives_no_push),
        cmocka_unit_test(followers_steer_others_but_are_not_steered),
        cmocka_unit_test(the_grid_has_the_means_that_a_full_search_finds),
        cmocka_unit_test(steps_are_eight_less_a_tenth_of_the_distance_and_at_least_one),
        cmocka_unit_test(a_follower_hurries_where_the_pointer_did),
        cmocka_unit_test(a_follower_keeps_its_place_as_old_nodes_expire),
        cmocka_unit_test(a_follower_lets_go_at_a_gap_or_where_the_trail_has_expired),
        cmocka_unit_test(the_turn_is_that_of_the_coriolis_force),
        cmocka_unit_test(a_vortex_keeps_the_speed_on_a_circle_of_the_right_radius),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
