#include "spring-water/pond.h"

#include "common/step.h"
#include "spring-water/vortex.h"

#include <stdlib.h>

enum { STEPS_TO_A_NODE = 3, STEPS_TO_A_RING = 22 };
enum { MOST_NODES_FOLLOWED = 9, SHORTEST_LIFE = 140, LONGEST_LIFE = 380 };

static const float trail_radius = 34, welling = 0.1f, eddy_spin = 0.026f;
static const float ring_push = 3.5f, splash_push = 9;
static const float waking_seconds = 0.4f, settling_seconds = 3;
static const float opening_seconds = 0.8f, closing_seconds = 45;

/* ---- Particles ---- */

static void scatter(pond *p, particle *one)
{
    /* The root spreads them evenly: there is more room far from the middle. */
    const float reach = sqrtf(random_between(&p->random, 0, 1));
    one->position = shore_place(random_between(&p->random, 0, FULL_TURN), reach);
}

/* As behind an oar, what is left of the trail curls left, and what is right of it right. */
static void start_on_trail(pond *p, particle *one)
{
    const long node = p->path.first + random_below(&p->random, (int)(p->path.end - p->path.first));
    trail_join(&p->path, one, node, 1 + random_below(&p->random, MOST_NODES_FOLLOWED));
    if (velo_vec3_cross(one->velocity, one->offset).z > 0)
        one->spin = -one->spin;
}

static void be_born(pond *p, particle *one)
{
    const float angle = random_between(&p->random, 0, FULL_TURN);
    const velo_vec3 outward = {cosf(angle), sinf(angle), 0};
    *one = (particle){.velocity = outward};
    one->offset = velo_vec3_scale(outward, random_between(&p->random, 0, trail_radius));
    one->spin = eddy_spin * random_between(&p->random, 0.5f, 1.5f);
    one->lifetime = SHORTEST_LIFE + random_below(&p->random, LONGEST_LIFE - SHORTEST_LIFE);
    if (p->following && p->path.end > p->path.first)
        start_on_trail(p, one);
    else
        scatter(p, one);
}

/* It leaves the trail with a nudge outward, so that water wells up round a visitor who rests. */
static void follow(const pond *p, particle *one)
{
    trail_follow(&p->path, one);
    if (!one->following)
        one->velocity = velo_vec3_add(one->velocity, velo_vec3_scale(one->offset, welling));
}

static void drift(const pond *p, particle *one)
{
    if (p->swirling)
        one->velocity = vortex_turn(one->velocity, one->spin, p->stir);
    one->position = velo_vec3_add(one->position, velo_vec3_scale(one->velocity, p->stir));
}

static void move_particles(pond *p)
{
    flow_measure(&p->flow, p->particles, PARTICLE_COUNT);
    if (p->aligning && p->stir > 0)
        flow_align(&p->flow, p->particles, PARTICLE_COUNT);
    for (particle *one = p->particles; one < p->particles + PARTICLE_COUNT; one++) {
        one->following &= p->following;
        if (one->following)
            follow(p, one);
        else
            drift(p, one);
        if (++one->age >= one->lifetime || shore_reach(one->position) > 1)
            be_born(p, one);
    }
}

/* ---- The visitor and the flowers ---- */

static float within_one(float value)
{
    return fminf(fmaxf(value, 0), 1);
}

static void meet_visitor(pond *p)
{
    const bool present = p->pointing && shore_reach(p->pointer) < 1;
    if (present) {
        if (p->visit % STEPS_TO_A_NODE == 0)
            trail_lay(&p->path, p->pointer, p->visit > 0);
        const float push = p->splash                         ? splash_push
                           : p->visit % STEPS_TO_A_RING == 0 ? ring_push
                                                             : 0;
        water_touch(&p->surface, p->pointer, push);
    }
    p->splash = false;
    p->visit = present ? p->visit + 1 : 0;
    p->stir = within_one(p->stir + STEP_SECONDS / (present ? waking_seconds : -settling_seconds));
}

static void tend_lotuses(pond *p)
{
    for (lotus *flower = p->lotuses; flower < p->lotuses + LOTUS_COUNT; flower++) {
        const bool fed = p->surface.green[water_point_at(flower->position)] > 0.25f;
        flower->open =
            within_one(flower->open + STEP_SECONDS / (fed ? opening_seconds : -closing_seconds));
    }
}

int pond_open_lotuses(const pond *p)
{
    int count = 0;
    for (int i = 0; i < LOTUS_COUNT; i++)
        count += p->lotuses[i].open > 0.5f;
    return count;
}

pond *pond_create(uint64_t seed)
{
    pond *p = calloc(1, sizeof *p);
    if (!p)
        return NULL;
    p->aligning = p->following = p->swirling = true;
    p->random.state = seed;
    for (int i = 0; i < LOTUS_COUNT; i++) {
        const float angle = (i + random_between(&p->random, 0, 0.5f)) * FULL_TURN / LOTUS_COUNT;
        p->lotuses[i].position = shore_place(angle, random_between(&p->random, 0.6f, 0.72f));
    }
    for (particle *one = p->particles; one < p->particles + PARTICLE_COUNT; one++) {
        be_born(p, one);
        one->age = random_below(&p->random, one->lifetime); /* or they would all die together */
    }
    return p;
}

void pond_step(pond *p)
{
    trail_age(&p->path);
    meet_visitor(p);
    water_step(&p->surface);
    tend_lotuses(p);
    move_particles(p);
    p->steps++;
}
