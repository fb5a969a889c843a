/* A subcommand's help, made from its tables. */
#include "common/options.h"

#include <stdio.h>

enum { HELP_COLUMN = 27 };

static void print_option(const option_spec *spec)
{
    int column = spec->letter ? printf("  -%c, ", spec->letter) : printf("      ");
    column += printf("--%s%s%s", spec->name, has_optional_value(spec) ? "" : " ",
                     spec->value ? spec->value : "");
    printf("%*s", column < HELP_COLUMN ? HELP_COLUMN - column : 1, "");
    for (const char *c = spec->help; *c; c++)
        printf("%c%*s", *c, *c == '\n' ? HELP_COLUMN : 0, "");
    putchar('\n');
}

void print_help(const command_line *line)
{
    const subcommand *command = line->command;
    printf("Usage: velo %s [OPTION]...", command->name);
    for (int i = 0; i < MAX_OPERANDS && command->operands[i]; i++)
        printf(" %s", command->operands[i]);

    printf("\n\n%s\nOptions:\n", command->description);
    for (int i = 0; i < MAX_OPTION_GROUPS && line->groups[i].options; i++)
        for (const option_spec *spec = line->groups[i].options; spec->name; spec++)
            print_option(spec);
    print_option(&(option_spec){.name = "help", .letter = 'h', .help = "print this help"});
    printf("\nExamples:\n%s", command->examples);
}

exit_status wrong_usage(const subcommand *command)
{
    fprintf(stderr, "Try 'velo %s --help'.\n", command->name);
    return STATUS_USAGE;
}
