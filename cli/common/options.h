/* Command lines. A subcommand lists its options in tables, which drive both the parser and the
 * help. Options come in groups, so that subcommands can share them. */
#ifndef CLI_COMMON_OPTIONS_H
#define CLI_COMMON_OPTIONS_H

#include "commands/command.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;  /* without its dashes */
    char letter;       /* the short form, or 0 */
    const char *value; /* what the help calls its value, "[=NAME]" if it may be left out, or NULL */
    const char *help;

    /* Stores the value, or reports why not and returns false. `place` is the group's choices, plus
     * `offset`. */
    bool (*take)(const char *value, void *place);
    size_t offset;
    int low, high;            /* without `take`, the value is an int in this range */
    const char *const *words; /* if set, the values that the help lists, and then NULL */
} option_spec;

/* The usual ways to take a value: set a bool, keep a const char *, or add to a string_list. */
bool take_switch(const char *value, void *place);
bool take_text(const char *value, void *place);
bool take_item(const char *value, void *place);

typedef struct {
    const option_spec *options; /* up to one without a name */
    void *choices;
} option_group;

enum { MAX_OPTION_GROUPS = 6 };

typedef struct {
    const subcommand *command;
    option_group groups[MAX_OPTION_GROUPS];

    /* The parser fills these in. */
    const char *operands[MAX_OPERANDS];
    exit_status status;
} command_line;

/* Returns true if the subcommand should go on. Otherwise it has printed the help or an error, and
 * the subcommand should return line->status. */
bool parse_command_line(command_line *line, int argc, char **argv);

void print_help(const command_line *line);

/* Ends the report of a wrong command line, by pointing to the help. */
exit_status wrong_usage(const subcommand *command);

static inline bool has_optional_value(const option_spec *spec)
{
    return spec->value && spec->value[0] == '[';
}

#endif
