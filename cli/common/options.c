/* getopt_long splits the command line. This file feeds it the tables, and words its errors. */
#include "common/options.h"
#include "common/list.h"
#include "common/report.h"
#include "common/values.h"

#include <assert.h>
#include <getopt.h>
#include <string.h>
#include <suggestion.h>

enum { MAX_OPTIONS = 64 };

/* What getopt_long returns. An option without a letter gets a code past all the letters. */
enum { CODE_OPERAND = 1, CODE_PAST_LETTERS = 256 };

/* All of a subcommand's options, in the two forms that getopt_long wants and in ours. */
typedef struct {
    int count;
    char letters[2 * MAX_OPTIONS + 3];
    struct option names[MAX_OPTIONS + 1];
    const option_spec *specs[MAX_OPTIONS];
    void *choices[MAX_OPTIONS];
} option_table;

static const option_spec help_option = {.name = "help", .letter = 'h'};
static const option_spec version_option = {.name = "version"};

bool take_switch(const char *value, void *place)
{
    (void)value;
    *(bool *)place = true;
    return true;
}

bool take_text(const char *value, void *place)
{
    *(const char **)place = value;
    return true;
}

bool take_item(const char *value, void *place)
{
    return list_add(place, value);
}

static void add_option(option_table *table, const option_spec *spec, void *choices)
{
    assert(table->count < MAX_OPTIONS);
    const int i = table->count++;
    table->specs[i] = spec;
    table->choices[i] = choices;
    table->names[i] = (struct option){.name = spec->name,
                                      .has_arg = has_optional_value(spec) ? optional_argument
                                                 : spec->value            ? required_argument
                                                                          : no_argument,
                                      .val = spec->letter ? spec->letter : CODE_PAST_LETTERS + i};
    if (spec->letter)
        sprintf(strchr(table->letters, '\0'), "%c%s", spec->letter, spec->value ? ":" : "");
}

static option_table gather_options(const command_line *line)
{
    /* With '-', operands may stand among the options. With ':', getopt_long prints nothing. */
    option_table table = {.letters = "-:"};
    add_option(&table, &help_option, NULL);
    add_option(&table, &version_option, NULL);
    for (int i = 0; i < MAX_OPTION_GROUPS && line->groups[i].options; i++)
        for (const option_spec *spec = line->groups[i].options; spec->name; spec++)
            add_option(&table, spec, line->groups[i].choices);
    return table;
}

/* The option's place in the table, or -1. */
static int find_code(const option_table *table, int code)
{
    for (int i = 0; i < table->count; i++)
        if (table->names[i].val == code)
            return i;
    return -1;
}

static bool refuse_unknown(const option_table *table, const char *word)
{
    char name[64];
    const char *start = word + strspn(word, "-");
    snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "="), start);

    velo_suggestion guess = {.typed = name};
    int completions = 0;
    for (int i = 0; i < table->count; i++) {
        velo_suggestion_offer(&guess, table->specs[i]->name);
        completions += strncmp(table->specs[i]->name, name, strlen(name)) == 0;
    }
    if (word[1] == '-' && completions > 0)
        return report_error("'%s' is short for %s; spell it out", word,
                            completions > 1 ? "more than one option" : "an option");
    if (guess.best)
        return report_error("there is no option '%s'; did you mean '--%s'?", word, guess.best);
    return report_error("there is no option '%s'", word);
}

static bool refuse_option(const option_table *table, const char *word)
{
    const int known = find_code(table, optopt);
    if (known < 0)
        return refuse_unknown(table, word);
    const option_spec *spec = table->specs[known];
    if (spec->value)
        return report_error("--%s needs a value, as in --%s %s", spec->name, spec->name,
                            spec->value);
    return report_error("--%s takes no value", spec->name);
}

static bool take_operand(command_line *line, const char *word)
{
    for (int i = 0; i < MAX_OPERANDS && line->command->operands[i]; i++) {
        if (!line->operands[i]) {
            line->operands[i] = word;
            return true;
        }
    }
    return report_error("'%s' is one file too many for %s", word, line->command->name);
}

static bool check_operands(const command_line *line)
{
    for (int i = 0; i < MAX_OPERANDS && line->command->operands[i]; i++)
        if (!line->operands[i] && line->command->operands[i][0] != '[')
            return report_error("%s needs the file %s", line->command->name,
                                line->command->operands[i]);
    return true;
}

static bool take_option(command_line *line, const option_table *table, int index)
{
    const option_spec *spec = table->specs[index];
    if (spec == &help_option || spec == &version_option) {
        if (spec == &help_option)
            print_help(line);
        else
            printf("velo %s\n", velo_version());
        line->status = STATUS_DONE;
        return false;
    }
    char option[64];
    snprintf(option, sizeof option, "--%s", spec->name);
    void *place = (char *)table->choices[index] + spec->offset;
    return spec->take ? spec->take(optarg, place)
                      : read_integer(option, optarg, spec->low, spec->high, place);
}

/* getopt_long takes --tr for --transparent, which would fail once a --trace was added. */
static bool is_abbreviation(const char *word, const option_spec *spec)
{
    return word[1] == '-' && strcspn(word + 2, "=") < strlen(spec->name);
}

static bool take_words(command_line *line, int argc, char **argv)
{
    const option_table table = gather_options(line);
    for (;;) {
        const char *word = argv[optind];
        const int code = getopt_long(argc, argv, table.letters, table.names, NULL);
        if (code == -1)
            break;
        const int index = find_code(&table, code);
        if (index < 0 && code != CODE_OPERAND)
            return refuse_option(&table, word);
        if (index >= 0 && is_abbreviation(word, table.specs[index]))
            return refuse_unknown(&table, word);
        if (index < 0 ? !take_operand(line, optarg) : !take_option(line, &table, index))
            return false;
    }
    /* These are the words after "--". */
    for (int i = optind; i < argc; i++)
        if (!take_operand(line, argv[i]))
            return false;
    return check_operands(line);
}

bool parse_command_line(command_line *line, int argc, char **argv)
{
    line->status = STATUS_USAGE;
    if (take_words(line, argc, argv))
        return true;
    if (line->status == STATUS_USAGE)
        wrong_usage(line->command);
    return false;
}
