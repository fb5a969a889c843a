/* A subcommand's help, made from its tables. */
#include "common/options.h"
#include "common/values.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 27, LINE_WIDTH = 80 };

/* Breaks the text between words, to fit from HELP_COLUMN to LINE_WIDTH. */
static void print_wrapped(const char *text)
{
    for (int column = HELP_COLUMN; *text; text += strspn(text, " ")) {
        const int length = (int)strcspn(text, " ");
        if (column + 1 + length > LINE_WIDTH)
            column = printf("\n%*s", HELP_COLUMN, "") - 1;
        column += printf("%s%.*s", column > HELP_COLUMN ? " " : "", length, text);
        text += length;
    }
    putchar('\n');
}

static void print_option(const option_spec *spec)
{
    int column = spec->letter ? printf("  -%c, ", spec->letter) : printf("      ");
    column += printf("--%s%s%s", spec->name, has_optional_value(spec) ? "" : " ",
                     spec->value ? spec->value : "");
    printf("%*s", column < HELP_COLUMN ? HELP_COLUMN - column : 1, "");

    /* A setting's help is a sentence, and an option's is a phrase. */
    char text[512];
    const int length = (int)strlen(spec->help);
    snprintf(text, sizeof text, "%.*s%s", length - (spec->help[length - 1] == '.'), spec->help,
             spec->words ? ": " : "");
    text[0] = (char)tolower(text[0]);
    if (spec->words)
        append_choices(text, sizeof text, spec->words);
    print_wrapped(text);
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
