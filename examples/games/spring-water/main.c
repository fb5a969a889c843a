/* Spring water: the keys, the pointer and the captions. */
#include "common/game.h"
#include "spring-water/grid.h"
#include "spring-water/view.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    pond *rules;
    pond_view *view;
    bool show_grid;
} spring_water;

static void finish(void *state)
{
    spring_water *game = state;
    view_free(game->view);
    free(game->rules);
    free(game);
}

static void *start(uint64_t seed, velo_error *error)
{
    spring_water *game = malloc(sizeof *game);
    if (!game)
        return NULL;
    *game = (spring_water){.rules = pond_create(seed), .view = view_create(error)};
    if (game->rules && game->view)
        return game;
    finish(game);
    return NULL;
}

static bool find_view(velo_viewfinder *finder, velo_pixels pixels, velo_error *error)
{
    const velo_camera camera = view_camera(pixels);
    return velo_viewfinder_from_camera(&camera, pixels.width, pixels.height, finder, error);
}

static void listen(void *state, const velo_input *input)
{
    spring_water *game = state;
    pond *p = game->rules;
    p->aligning ^= input->pressed['a'];
    p->following ^= input->pressed['t'];
    p->swirling ^= input->pressed['v'];
    p->splash |= input->pressed[VELO_KEY_MOUSE_LEFT];
    game->show_grid ^= input->pressed['g'];

    velo_viewfinder finder;
    p->pointing = input->pointer_inside && find_view(&finder, input->pixels, NULL) &&
                  velo_ray_meets_plane(velo_viewfinder_ray(&finder, input->pointer),
                                       velo_v3(0, 0, 0), velo_v3(0, 0, 1), &p->pointer);
}

static void autoplay(void *state)
{
    pond_autoplay(((spring_water *)state)->rules);
}

static void step(void *state)
{
    pond_step(((spring_water *)state)->rules);
}

static const char *on_or_off(bool on)
{
    return on ? "on" : "off";
}

static void draw_captions(const game_screen *screen, const pond *p)
{
    char text[96];
    snprintf(text, sizeof text, "Alignment %s    Trail %s    Vortices %s", on_or_off(p->aligning),
             on_or_off(p->following), on_or_off(p->swirling));
    hud_panel(screen, velo_v2(1, 0), screen->small, text);

    const int open = pond_open_lotuses(p);
    snprintf(text, sizeof text, "%d of %d lotuses open", open, LOTUS_COUNT);
    hud_panel(screen, velo_v2(0, 0), screen->small,
              open == LOTUS_COUNT ? "The pond is in full bloom" : text);
    if (p->stir == 0 && open == 0)
        hud_panel(screen, velo_v2(0.5f, 1), screen->text, "Cross the water to wake the lotuses");
}

static void draw(void *state, const game_screen *screen, velo_error *error)
{
    spring_water *game = state;
    view_draw(game->view, game->rules, screen->renderer, screen->pixels, error);
    velo_viewfinder finder;
    if (game->show_grid && find_view(&finder, screen->pixels, error))
        draw_grid(screen, &finder, game->rules);
    draw_captions(screen, game->rules);
}

int main(int argc, char **argv)
{
    static const game_control controls[] = {{"Mouse", "cross the water"},
                                            {"Click", "splash"},
                                            {"A", "alignment"},
                                            {"T", "trail"},
                                            {"V", "vortices"},
                                            {"G", "grid and mean velocities"},
                                            {0}};
    const game_spec spec = {
        .name = "spring-water",
        .summary = "Ten thousand particles on a pond that lies still until you cross it.",
        .controls = controls,
        .start = start,
        .finish = finish,
        .listen = listen,
        .autoplay = autoplay,
        .step = step,
        .draw = draw,
    };
    return game_main(&spec, argc, argv);
}
