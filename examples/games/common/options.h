/* A game's command line. */
#ifndef GAMES_OPTIONS_H
#define GAMES_OPTIONS_H

#include "common/game.h"

typedef struct {
    bool help, demo;
    long frames; /* 0 if it is to go on until the window is closed */
    uint64_t seed;
    int width, height;
    const char *keys;   /* pressed at the start */
    const char *output; /* if set, there is no window */
} game_options;

/* Prints what is wrong, if anything is, and then returns false. */
bool read_options(game_options *options, const char *name, int argc, char **argv);

void print_help(const game_spec *spec);

#endif
