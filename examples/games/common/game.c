/* The game loop: input, rules, draw, present, and wait for the frame's time. */
#include "common/options.h"
#include "common/step.h"

#include <ctype.h>
#include <signal.h>
#include <stdio.h>

typedef struct {
    const game_spec *spec;
    game_options options;
    void *game;
    game_screen screen;
    long steps;
    velo_error error;
} session;

static bool is_over(const session *s)
{
    return s->error.code != VELO_OK || (s->options.frames > 0 && s->steps >= s->options.frames);
}

static void take_step(session *s)
{
    if (s->options.demo)
        s->spec->autoplay(s->game);
    s->spec->step(s->game);
    s->steps++;
}

static void draw(session *s, velo_pixels pixels)
{
    if (!hud_fit(&s->screen, pixels, &s->error))
        return;
    s->spec->draw(s->game, &s->screen, &s->error);
    hud_controls(&s->screen, s->spec->controls);
}

static void press_keys(session *s, velo_pixels pixels)
{
    for (const char *key = s->options.keys; *key; key++) {
        const velo_event press = {.kind = VELO_EVENT_PRESS, .key = tolower((unsigned char)*key)};
        velo_input input = {.pixels = pixels, .density = 1, .events = &press, .event_count = 1};
        input.pressed[press.key] = true;
        s->spec->listen(s->game, &input);
    }
    s->options.keys = "";
}

static void play_in_window(session *s)
{
    const velo_window_options options = {s->spec->name, s->options.width, s->options.height,
                                         STEPS_PER_SECOND};
    velo_window *window = velo_window_create(&options, &s->error);
    if (!window)
        fprintf(stderr, "%s: without a window, '%s --demo -o FILE.png' saves a picture\n",
                s->spec->name, s->spec->name);

    /* The time that the rules have yet to catch up. It starts half a step in, so that a frame that
     * is a little early or late still gets exactly one step. */
    float owed = STEP_SECONDS / 2;
    velo_input input;
    while (!is_over(s) && velo_window_poll(window, &input) && !input.pressed[VELO_KEY_ESCAPE]) {
        press_keys(s, input.pixels);
        s->spec->listen(s->game, &input);
        owed +=
            fabsf(input.elapsed - STEP_SECONDS) < STEP_SECONDS / 8 ? STEP_SECONDS : input.elapsed;
        while (owed >= STEP_SECONDS && !is_over(s)) {
            take_step(s);
            owed -= STEP_SECONDS;
        }
        draw(s, input.pixels);
        velo_window_present(window, &s->error);
    }
    velo_window_free(window);
}

static void play_to_file(session *s)
{
    velo_image *image = velo_image_create(s->options.width, s->options.height, &s->error);
    if (!image)
        return;
    press_keys(s, velo_image_pixels(image));
    while (!is_over(s))
        take_step(s);
    draw(s, velo_image_pixels(image));
    if (s->error.code == VELO_OK)
        velo_pixels_save_png(velo_image_pixels(image), s->options.output, &s->error);
    velo_image_free(image);
}

static int give_help(const game_spec *spec)
{
    print_help(spec);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return 0;
    fprintf(stderr, "%s: cannot write to standard output\n", spec->name);
    return 1;
}

int game_main(const game_spec *spec, int argc, char **argv)
{
#ifdef SIGXFSZ
    /* A file that grows past its limit is then a failed write, which is reported and cleaned up. */
    signal(SIGXFSZ, SIG_IGN);
#endif
    session s = {.spec = spec};
    if (!read_options(&s.options, spec->name, argc, argv))
        return 2;
    if (s.options.help)
        return give_help(spec);
    s.screen.renderer = velo_renderer_create(NULL, &s.error);
    s.game = spec->start(s.options.seed, &s.error);
    if (s.game && s.error.code == VELO_OK)
        (s.options.output ? play_to_file : play_in_window)(&s);
    if (s.game)
        spec->finish(s.game);
    hud_free(&s.screen);
    velo_renderer_free(s.screen.renderer);
    if (s.error.code != VELO_OK || !s.game)
        fprintf(stderr, "%s: %s\n", spec->name, s.error.code ? s.error.message : "out of memory");
    return s.error.code != VELO_OK || !s.game;
}
