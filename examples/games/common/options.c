#include "common/options.h"

#include "common/step.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_FRAMES = 100000000, DEMO_SECONDS = 10 };

void print_help(const game_spec *spec)
{
    printf("Usage: %s [OPTION]...\n\n%s\n\n"
           "      --demo         let it play itself\n"
           "      --frames N     stop after N frames, at %d a second\n"
           "      --seed S       the same seed gives the same game (default: 1 in a demo)\n"
           "      --size WxH     in pixels (default: 1280x720)\n"
           "      --keys KEYS    press these at the start, as in --keys g\n"
           "  -o, --output FILE  play a demo without a window, and save its last frame as a PNG\n"
           "  -h, --help         print this help\n\nControls:\n",
           spec->name, spec->summary, STEPS_PER_SECOND);
    for (const game_control *control = spec->controls; control->key; control++)
        printf("  %-12s %s\n", control->key, control->action);
}

/* A whole number from low to high, with the character `end` after it. Moves *text past both. */
static bool take_number(const char **text, char end, uint64_t low, uint64_t high, uint64_t *number)
{
    if (!isdigit((unsigned char)**text))
        return false;
    char *rest;
    errno = 0;
    *number = strtoull(*text, &rest, 10);
    *text = rest + 1;
    return errno == 0 && *rest == end && *number >= low && *number <= high;
}

/* Returns what the option needs, if the value is not that. */
static const char *take_option(game_options *options, int letter, const char *value)
{
    uint64_t first = 0, second = 0;
    switch (letter) {
    case 'f':
        if (!take_number(&value, '\0', 1, MOST_FRAMES, &first))
            return "--frames takes a whole number from 1 to 100000000";
        options->frames = (long)first;
        return NULL;
    case 's':
        return take_number(&value, '\0', 0, UINT64_MAX, &options->seed)
                   ? NULL
                   : "--seed takes a whole number from 0";
    case 'z':
        if (!take_number(&value, 'x', 1, 16384, &first) ||
            !take_number(&value, '\0', 1, 16384, &second))
            return "--size takes a size such as 1280x720, up to 16384 a side";
        options->width = (int)first;
        options->height = (int)second;
        return NULL;
    case 'k':
        options->keys = value;
        return NULL;
    case 'o':
        options->output = value;
        options->demo = true;
        return NULL;
    default:
        *(letter == 'd' ? &options->demo : &options->help) = true;
        return NULL;
    }
}

static bool refuse(const char *name, const char *need, const char *value)
{
    if (need)
        fprintf(stderr, "%s: %s, not '%s'\n", name, need, value);
    fprintf(stderr, "Try '%s --help'.\n", name);
    return false;
}

bool read_options(game_options *options, const char *name, int argc, char **argv)
{
    static const struct option known[] = {
        {"demo", no_argument, NULL, 'd'},       {"frames", required_argument, NULL, 'f'},
        {"seed", required_argument, NULL, 's'}, {"size", required_argument, NULL, 'z'},
        {"keys", required_argument, NULL, 'k'}, {"output", required_argument, NULL, 'o'},
        {"help", no_argument, NULL, 'h'},       {0}};
    *options = (game_options){.seed = 1, .width = 1280, .height = 720, .keys = ""};
    bool seeded = false;
    for (int letter; (letter = getopt_long(argc, argv, "o:h", known, NULL)) != -1;) {
        const char *need = letter == '?' ? NULL : take_option(options, letter, optarg);
        if (letter == '?' || need) /* getopt_long has said what it did not know. */
            return refuse(name, need, optarg);
        seeded |= letter == 's';
    }
    if (optind < argc)
        return refuse(name, "it takes only options", argv[optind]);
    if (!seeded && !options->demo)
        options->seed = (uint64_t)time(NULL);
    if (options->output && options->frames == 0)
        options->frames = (long)DEMO_SECONDS * STEPS_PER_SECOND;
    return true;
}
