/* Spring water as a whole: the visitor, the switches and the demo. */
#include "common/step.h"
#include "spring-water/pond.h"
#include "support/check.h"

#include <stdlib.h>

static void run(pond *p, int steps)
{
    for (int i = 0; i < steps; i++)
        pond_step(p);
}

static pond *played(uint64_t seed, int steps)
{
    pond *p = pond_create(seed);
    assert_non_null(p);
    for (int i = 0; i < steps; i++) {
        pond_autoplay(p);
        pond_step(p);
    }
    return p;
}

static float largest(const float values[WATER_POINTS])
{
    float most = 0;
    for (int i = 0; i < WATER_POINTS; i++)
        most = fmaxf(most, fabsf(values[i]));
    return most;
}

/* Takes a step, and counts those that it moves. */
static int count_moving(pond *p)
{
    static pond before;
    before = *p;
    pond_step(p);
    int count = 0;
    for (int i = 0; i < PARTICLE_COUNT; i++) {
        const particle *now = &p->particles[i];
        const velo_vec3 way = velo_vec3_sub(now->position, before.particles[i].position);
        count += now->age > 0 && velo_vec3_length(way) > 0;
    }
    return count;
}

TEST(the_pond_is_still_until_crossed_and_settles_afterwards)
{
    pond *p = played(1, 0);
    p->pointing = true;
    p->pointer = shore_place(1, 1.01f);
    run(p, 10);
    assert_int_equal(count_moving(p), 0);
    assert_near(largest(p->surface.height) + largest(p->surface.green), 0, 0);

    for (int step = 0; step < STEPS_PER_SECOND; step++) {
        p->pointer = velo_v3(2.0f * step, 0, 0);
        pond_step(p);
    }
    assert_true(count_moving(p) > 0.9 * PARTICLE_COUNT);
    assert_true(largest(p->surface.height) > 0.5f && largest(p->surface.green) > 0.8f);

    p->pointing = false;
    run(p, 10 * STEPS_PER_SECOND);
    assert_int_equal(count_moving(p), 0);
    assert_near(largest(p->surface.height), 0, 0.05);
    assert_near(largest(p->surface.green), 0, 0.01);
    free(p);
}

TEST(particles_are_reborn_at_every_node_of_the_trail)
{
    pond *p = played(2, 2 * STEPS_PER_SECOND);
    int births[TRAIL_ROOM] = {0};
    for (int i = 0; i < PARTICLE_COUNT; i++)
        p->particles[i].age = p->particles[i].lifetime;
    pond_step(p);
    for (const particle *one = p->particles; one < p->particles + PARTICLE_COUNT; one++) {
        const long number = one->target - one->following;
        assert_vec3_near(velo_vec3_sub(one->position, one->offset),
                         trail_find(&p->path, number)->position, 1e-3);
        births[number - p->path.first]++;
    }
    const long nodes = p->path.end - p->path.first;
    const double mean = (double)PARTICLE_COUNT / (double)nodes;
    for (int i = 0; i < nodes; i++)
        assert_near(births[i], mean, 5 * sqrt(mean));
    free(p);
}

/* The velocity, one step later, of a particle that is alone in its cell. */
static velo_vec3 steered(bool aligning, bool swirling)
{
    pond *p = played(3, 0);
    for (int i = 0; i < PARTICLE_COUNT; i++)
        p->particles[i].position = velo_v3(200, 0, 0);
    p->particles[0] = (particle){.velocity = {1, 0, 0}, .spin = 0.25f, .lifetime = 9};
    p->pointing = true;
    p->stir = 1;
    p->aligning = aligning;
    p->swirling = swirling;
    pond_step(p);
    const velo_vec3 velocity = p->particles[0].velocity;
    free(p);
    return velocity;
}

TEST(each_behaviour_has_its_switch)
{
    const velo_vec3 turned = {cosf(0.5f), -sinf(0.5f), 0};
    assert_vec3_near(steered(false, false), velo_v3(1, 0, 0), 0);
    assert_vec3_near(steered(true, false), velo_v3(1.3f, 0, 0), 1e-6);
    assert_vec3_near(steered(false, true), turned, 1e-6);
    assert_vec3_near(steered(true, true), velo_vec3_scale(turned, 1.3f), 1e-6);

    pond *p = played(3, STEPS_PER_SECOND);
    for (int on = 1; on >= 0; on--) {
        p->following = on;
        pond_step(p);
        bool any = false;
        for (int i = 0; i < PARTICLE_COUNT; i++)
            any |= p->particles[i].following;
        assert_int_equal(any, on);
    }
    free(p);
}

TEST(wild_splashing_along_the_shore_stays_bounded)
{
    pond *p = played(4, 0);
    p->pointing = true;
    for (int step = 0; step < 300; step++) {
        p->pointer = shore_place(2.0f * step, 0.999f);
        p->splash = true;
        pond_step(p);
        assert_near(largest(p->surface.height), 0, 100);
        assert_near(largest(p->surface.green), 0, 1);
    }
    for (int i = 0; i < PARTICLE_COUNT; i++)
        assert_near(shore_reach(p->particles[i].position), 0, 1.1);
    free(p);
}

TEST(the_demo_opens_every_lotus)
{
    pond *p = played(1, 0);
    assert_int_equal(pond_open_lotuses(p), 0);
    while (pond_open_lotuses(p) < LOTUS_COUNT && p->steps < 30L * STEPS_PER_SECOND) {
        pond_autoplay(p);
        pond_step(p);
    }
    assert_int_equal(pond_open_lotuses(p), LOTUS_COUNT);
    free(p);
}

TEST(the_demo_depends_on_its_seed_alone)
{
    pond *first = played(7, 100), *again = played(7, 100), *other = played(8, 100);
    int different = 0;
    for (int i = 0; i < PARTICLE_COUNT; i++) {
        assert_vec3_near(again->particles[i].position, first->particles[i].position, 0);
        different += other->particles[i].position.x != first->particles[i].position.x;
    }
    assert_true(different > 0.99 * PARTICLE_COUNT);
    free(first);
    free(again);
    free(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pond_is_still_until_crossed_and_settles_afterwards),
        cmocka_unit_test(particles_are_reborn_at_every_node_of_the_trail),
        cmocka_unit_test(each_behaviour_has_its_switch),
        cmocka_unit_test(wild_splashing_along_the_shore_stays_bounded),
        cmocka_unit_test(the_demo_opens_every_lotus),
        cmocka_unit_test(the_demo_depends_on_its_seed_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
