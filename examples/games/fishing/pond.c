#include "fishing/pond.h"

#include "common/step.h"
#include "fishing/swim.h"

#include <stdlib.h>

/* The mix of kinds, repeated as often as it takes. */
static const fish_kind stock[] = {CARP,       MINNOW,     CUTTLEFISH, CARP,   MINNOW, RAY,  CARP,
                                  MINNOW,     CUTTLEFISH, CARP,       MINNOW, MINNOW, CARP, TURTLE,
                                  CUTTLEFISH, RAY,        MINNOW,     CARP,   MINNOW};

static fish new_fish(fishpond *pond, fish_kind kind)
{
    fish f = {.kind = kind};
    f.at.x = random_between(&pond->random, 1, pond->grid.columns - 1);
    f.at.y = random_between(&pond->random, 1, pond->grid.rows - 1);
    f.heading = random_between(&pond->random, 0, 2 * (float)VELO_PI);
    f.phase = random_between(&pond->random, 0, 1);
    return f;
}

bool fishpond_create(fishpond *pond, int columns, int rows, int count, uint64_t seed)
{
    *pond = (fishpond){.fish = calloc(count, sizeof(fish)),
                       .count = count,
                       .found = calloc(count, sizeof(int)),
                       .random = {seed}};
    if (!fish_grid_create(&pond->grid, columns, rows, count) || !pond->fish || !pond->found)
        return false;
    for (int i = 0; i < count; i++)
        fishpond_put(pond, i, new_fish(pond, stock[i % (sizeof stock / sizeof *stock)]));
    return true;
}

void fishpond_free(fishpond *pond)
{
    fish_grid_free(&pond->grid);
    free(pond->fish);
    free(pond->found);
}

void fishpond_put(fishpond *pond, int who, fish f)
{
    pond->fish[who] = f;
    fish_grid_update(&pond->grid, who, &f);
}

void fishpond_step(fishpond *pond)
{
    for (int i = 0; i < pond->count; i++) {
        fish *f = &pond->fish[i];
        f->age += STEP_SECONDS;
        f->since_net += STEP_SECONDS;
        if (!f->caught)
            fish_swim(pond, i);
        else if (f->since_net >= RESTOCK_SECONDS)
            *f = new_fish(pond, f->kind);
        fish_grid_update(&pond->grid, i, f);
    }
}
