/* A cast in the fishing game: through the grid, and by a search of every fish. */
#include "bench.h"
#include "fishing/net.h"

enum { CASTS = 1000, CELLS_TO_A_FISH = 16, LEVEL = 3, PONDS = 2 };

typedef struct {
    fishpond pond;
    fishing_net nets[CASTS];
    int examined; /* by all the nets */
} trial;

/* Nothing is caught with these, so each run meets the same fish. */
static const score_weights hopeless = {.of = {[WEIGHT_SPELL] = 20}};

static void set_up(trial *t, int count)
{
    const int side = (int)sqrt(count * CELLS_TO_A_FISH);
    if (!fishpond_create(&t->pond, side, side, count, 1))
        give_up("there is no memory for %d fish", count);
    random_source random = {2};
    for (int i = 0; i < CASTS; i++) {
        const float x = random_between(&random, 1, side - 1),
                    y = random_between(&random, 1, side - 1);
        t->nets[i] = (fishing_net){.block = net_block(LEVEL, velo_v2(x, y)), .time_played = 50};
    }
}

static void cast_by_grid(void *context)
{
    trial *t = context;
    t->examined = 0;
    for (int i = 0; i < CASTS; i++)
        t->examined += net_close(&t->pond, &t->nets[i], &hopeless).examined;
}

/* It is spared working out where the points are: each fish knows their cells. */
static void cast_by_search(void *context)
{
    trial *t = context;
    t->examined = 0;
    for (int i = 0; i < CASTS; i++)
        for (int who = 0; who < t->pond.count; who++)
            if (fish_grid_count_within(&t->pond.grid, who, t->nets[i].block) > 0) {
                net_examine(&t->pond, &t->nets[i], &hopeless, who);
                t->examined++;
            }
}

void bench_fishing(void)
{
    static const int counts[PONDS] = {100, 10000};
    static trial grid[PONDS], search[PONDS];
    contestant all[2 * PONDS];
    for (int i = 0; i < PONDS; i++) {
        set_up(&grid[i], counts[i]);
        set_up(&search[i], counts[i]);
        all[i] = (contestant){.run = cast_by_grid, .context = &grid[i]};
        all[PONDS + i] = (contestant){.run = cast_by_search, .context = &search[i]};
    }
    race(all, 2 * PONDS, 2);

    printf("%d casts of a net of %d cells, with %d cells to a fish.\n\n"
           "|  fish | examined by a cast |   grid | full search |\n"
           "|------:|-------------------:|-------:|------------:|\n",
           CASTS, (LEVEL + 1) * (LEVEL + 1), CELLS_TO_A_FISH);
    for (int i = 0; i < PONDS; i++) {
        if (grid[i].examined != search[i].examined)
            give_up("the grid found %d fish, and the search %d", grid[i].examined,
                    search[i].examined);
        printf("| %5d | %18.2f | %6.3f | %11.2f |\n", counts[i], (double)grid[i].examined / CASTS,
               all[i].ms, all[PONDS + i].ms);
        fishpond_free(&grid[i].pond);
        fishpond_free(&search[i].pond);
    }
    printf("| ratio | %18.2f | %6.2f | %11.2f |\n", (double)grid[1].examined / grid[0].examined,
           all[1].ms / all[0].ms, all[PONDS + 1].ms / all[PONDS].ms);
}
