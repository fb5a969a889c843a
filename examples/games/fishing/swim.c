/* Each thing to avoid gives a push. The fish turns toward their sum, and swims forward. */
#include "fishing/swim.h"

#include "common/ramp.h"
#include "common/step.h"

static const float bank_margin = 2;   /* the banks push from so far away */
static const float quickest_turn = 2; /* radians a second, when calm */
static const float drift = 0.35f;     /* how fast another fish shoves it, as well as turning it */

static velo_vec3 along(float heading)
{
    return velo_v3(cosf(heading), sinf(heading), 0);
}

static velo_vec3 away_from(const fish *f, velo_vec2 place)
{
    return velo_vec3_unit(velo_v3(f->at.x - place.x, f->at.y - place.y, 0));
}

static velo_vec3 push_from_cell(const fishpond *pond, int who, int cell)
{
    const int other = fish_grid_other_in(&pond->grid, cell, who);
    return other == NO_FISH ? velo_v3(0, 0, 0) : away_from(&pond->fish[who], pond->fish[other].at);
}

/* Points of two fish in one cell mean that they collide. Asking also about the cell that each point
 * is coming to lets them turn before they do. */
static velo_vec3 push_from_others(const fishpond *pond, int who)
{
    const fish *f = &pond->fish[who];
    const kind_facts *kind = &fish_kinds[f->kind];
    velo_vec3 push = {0};
    for (int p = 0; p < kind->point_count; p++) {
        const velo_vec2 soon = fish_offset(f, kind->points[p].ahead + 1.2f, kind->points[p].left);
        const int cells[] = {fish_grid_cell_of(&pond->grid, who, p),
                             fish_grid_cell_at(&pond->grid, soon)};
        for (int i = 0; i < 2; i++)
            push = velo_vec3_add(push, push_from_cell(pond, who, cells[i]));
    }
    return velo_vec3_scale(velo_vec3_unit(push), 1.5f);
}

static velo_vec3 push_from_banks(const fish_grid *grid, const fish *f)
{
    const velo_vec2 nose = fish_offset(f, fish_kinds[f->kind].size / 2, 0);
    return velo_v3(clamped(nose.x, bank_margin, grid->columns - bank_margin) - nose.x,
                   clamped(nose.y, bank_margin, grid->rows - bank_margin) - nose.y, 0);
}

/* The angle from the fish's heading to where it would like to go. */
static float wanted_turn(const fish_grid *grid, const fish *f, velo_vec3 crowding)
{
    velo_vec3 way = along(f->heading + f->whim);
    way = velo_vec3_add(way, crowding);
    way = velo_vec3_add(way, push_from_banks(grid, f));
    way = velo_vec3_add(way, velo_vec3_scale(along(f->way_out), 3 * f->fright));
    return remainderf(atan2f(way.y, way.x) - f->heading, 2 * (float)VELO_PI);
}

static void change_whim(fish *f, random_source *random)
{
    f->whim_left -= STEP_SECONDS;
    if (f->whim_left <= 0) {
        f->whim = random_between(random, -0.15f, 0.15f);
        f->whim_left = random_between(random, 1, 3);
    }
}

void fish_swim(fishpond *pond, int who)
{
    fish *f = &pond->fish[who];
    const kind_facts *kind = &fish_kinds[f->kind];
    const float haste = 1 + 2 * f->fright / FRIGHT_SECONDS;
    const velo_vec3 crowding = push_from_others(pond, who);
    change_whim(f, &pond->random);

    /* The rate of turning follows the wish with a lag, or each cell's edge would show as a jerk. */
    const float limit = quickest_turn * haste * kind->speed / 1.4f;
    const float turn = wanted_turn(&pond->grid, f, crowding),
                rate = clamped(3 * turn, -limit, limit);
    f->turning += (rate - f->turning) * 6 * haste * STEP_SECONDS;
    f->heading = remainderf(f->heading + f->turning * STEP_SECONDS, 2 * (float)VELO_PI);

    /* It slows while it faces the wrong way, or it would dash through what it means to avoid. */
    const float pace = haste * (0.6f + 0.4f * cosf(turn));
    const velo_vec2 next = fish_offset(f, kind->speed * pace * STEP_SECONDS, 0);
    f->at = velo_v2(
        clamped(next.x + crowding.x * drift * STEP_SECONDS, 0.5f, pond->grid.columns - 0.5f),
        clamped(next.y + crowding.y * drift * STEP_SECONDS, 0.5f, pond->grid.rows - 0.5f));
    f->phase = fmodf(f->phase + haste * STEP_SECONDS / kind->stroke, 1);
    f->fright = fmaxf(f->fright - STEP_SECONDS, 0);
}
