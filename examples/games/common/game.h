/* What the four games share: the command line and the loop. Each game fills in a game_spec. */
#ifndef GAMES_GAME_H
#define GAMES_GAME_H

#include "common/hud.h"

#include <velo/window.h>

typedef struct {
    const char *name;
    const char *summary;          /* for --help */
    const game_control *controls; /* shown on the screen; one without a key ends them */

    /* Returns the game's state, which the others are given, or NULL if it fails. */
    void *(*start)(uint64_t seed, velo_error *error);
    void (*finish)(void *game);

    /* Reads the keys and the mouse, once for each frame. A frame may have no step or several, so
     * what the player asks for must be kept until a step has used it. */
    void (*listen)(void *game, const velo_input *input);

    /* In a demo, decides before each step what the player does, over whatever `listen` heard. */
    void (*autoplay)(void *game);

    /* Advances the rules by STEP_SECONDS. */
    void (*step)(void *game);

    /* Draws the game as it stands. A demo without a window calls it for the last frame alone. */
    void (*draw)(void *game, const game_screen *screen, velo_error *error);
} game_spec;

/* All of a game's main function. */
int game_main(const game_spec *spec, int argc, char **argv);

#endif
