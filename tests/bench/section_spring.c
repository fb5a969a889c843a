/* The spring-water game should hold 60 frames a second, and alignment take linear time. */
#include "bench.h"
#include "common/step.h"
#include "spring-water/view.h"

enum { WIDTH = 1280, HEIGHT = 720, WARM_STEPS = 5 * STEPS_PER_SECOND };

typedef struct {
    pond *rules;
    pond_view *view;
    velo_renderer *renderer;
    velo_image *image;
} playing;

static void take_step(void *context)
{
    playing *game = context;
    pond_autoplay(game->rules);
    pond_step(game->rules);
}

static void draw(void *context)
{
    playing *game = context;
    velo_error error = {0};
    view_draw(game->view, game->rules, game->renderer, velo_image_pixels(game->image), &error);
    insist(&error);
}

static void play_frame(void *context)
{
    take_step(context);
    draw(context);
}

static void time_frames(playing *game)
{
    contestant parts[] = {{.run = take_step, .context = game},
                          {.run = draw, .context = game},
                          {.run = play_frame, .context = game}};
    const char *names[] = {"a step of the rules", "drawing", "a whole frame"};
    race(parts, VELO_COUNT(parts), 4);

    const double budget = 1000.0 / STEPS_PER_SECOND;
    printf("The demo at %dx%d, with %d particles and all three behaviours, on %d threads.\n"
           "The garden round the pond is rendered once. Captions and the window are left out.\n\n"
           "| part                |  time | share of %.1f ms |\n"
           "|---------------------|------:|-----------------:|\n",
           WIDTH, HEIGHT, PARTICLE_COUNT, velo_renderer_stats(game->renderer).threads, budget);
    for (size_t i = 0; i < VELO_COUNT(parts); i++)
        printf("| %-19s | %5.2f | %16.2f |\n", names[i], parts[i].ms, parts[i].ms / budget);
}

typedef struct {
    flow_grid grid;
    particle *particles;
    int count;
} flock;

static void align_flock(void *context)
{
    flock *all = context;
    flow_measure(&all->grid, all->particles, all->count);
    flow_align(&all->grid, all->particles, all->count);
}

/* The pond stays the same size, so each particle has ever more neighbours. */
static void time_alignment(const pond *p)
{
    flock flocks[] = {{.count = 10000}, {.count = 30000}, {.count = 100000}};
    contestant all[VELO_COUNT(flocks)];
    for (size_t i = 0; i < VELO_COUNT(flocks); i++) {
        velo_error error = {0};
        flocks[i].particles = velo_allocate(flocks[i].count, sizeof(particle), &error);
        insist(&error);
        for (int k = 0; k < flocks[i].count; k++)
            flocks[i].particles[k] = p->particles[k % PARTICLE_COUNT];
        all[i] = (contestant){.run = align_flock, .context = &flocks[i]};
    }
    race(all, VELO_COUNT(all), 1);

    printf("\n| particles aligned |  time | ratio | ns each |\n"
           "|------------------:|------:|------:|--------:|\n");
    for (size_t i = 0; i < VELO_COUNT(flocks); i++) {
        printf("| %17d | %5.2f | %5.2f | %7.1f |\n", flocks[i].count, all[i].ms,
               all[i].ms / all[0].ms, 1e6 * all[i].ms / flocks[i].count);
        free(flocks[i].particles);
    }
}

void bench_spring(void)
{
    velo_error error = {0};
    playing game = {pond_create(1), view_create(&error), velo_renderer_create(NULL, &error),
                    velo_image_create(WIDTH, HEIGHT, &error)};
    insist(&error);
    if (!game.rules || !game.view)
        give_up("there is no memory for the pond");
    for (int i = 0; i < WARM_STEPS; i++)
        take_step(&game);

    time_frames(&game);
    time_alignment(game.rules);
    velo_image_free(game.image);
    velo_renderer_free(game.renderer);
    view_free(game.view);
    free(game.rules);
}
