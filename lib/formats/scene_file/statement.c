/* Cutting a line into words and pairs, and matching the pairs with a table of keys. */
#include "formats/scene_file/statement.h"

#include "formats/text/spelling.h"
#include "formats/text/words.h"

#include <string.h>

static char *end_of_key(char *at)
{
    while (!velo_at_word_end(at) && *at != '=')
        at++;
    return at;
}

static bool starts_pair(char *at)
{
    return *velo_skip_blanks(end_of_key(at)) == '=';
}

/* What programmers put after a pair out of habit. */
static bool is_punctuation(char c)
{
    return c == ',' || c == ';';
}

static bool take_quoted(char **cursor, char **text, velo_error *error)
{
    *text = velo_take_quoted(cursor);
    if (!*text)
        return velo_fail(error, VELO_ERROR_INVALID, "the quote in %.60s is never closed", *cursor);
    *cursor = velo_skip_blanks(*cursor + is_punctuation(**cursor));
    return true;
}

/* A name or a value may hold a #. One at its end starts a comment only if plain words follow. */
static char *end_of_word(char *start)
{
    char *end = start;
    while (*end && !velo_blank_length(end))
        end++;
    char *next = velo_skip_blanks(end);
    return end -
           (end - start > 1 && end[-1] == '#' && !velo_at_line_end(next) && !starts_pair(next));
}

bool velo_take_bare_word(char **cursor, char **word, velo_error *error)
{
    if (velo_quote_length(*cursor))
        return take_quoted(cursor, word, error);
    *word = velo_at_line_end(*cursor) || starts_pair(*cursor) ? NULL : *cursor;
    if (*word) {
        char *end = end_of_word(*word);
        *cursor = velo_skip_blanks(end);
        *end = '\0';
    }
    return true;
}

static bool starts_comment(const char *at)
{
    return at[0] == '#' && velo_hex_digit(at[1]) < 0;
}

/* Whether the blanks from `end` to `next` lie within a value, as in "1, 2, 3" or "640 x 480". */
static bool value_goes_on(const char *start, const char *end, char *next)
{
    if (!*next || starts_comment(next) || starts_pair(next))
        return false;
    const bool in_size = velo_is_digit(*start) &&
                         (velo_lower(*next) == 'x' || velo_starts_any_case(next, "\u00d7") ||
                          (!velo_is_digit(end[-1]) && velo_is_digit(*next)));
    return end[-1] == ',' || *next == ',' || in_size;
}

/* Takes a list such as "(1, 2, 3)" or "[1, 2, 3]", if there is one. */
static bool take_bracketed(char **cursor, char **value)
{
    const char closer = **cursor == '(' ? ')' : **cursor == '[' ? ']' : '\0';
    char *end = *cursor + strcspn(*cursor, "=)]");
    if (!closer || *end != closer || !memchr(*cursor, ',', end - *cursor))
        return false;
    char *after = end + 1 + is_punctuation(end[1]);
    if (!velo_at_word_end(after))
        return false;
    *value = velo_skip_blanks(*cursor + 1);
    *cursor = velo_skip_blanks(after);
    *end = '\0';
    return true;
}

static bool take_value(char **cursor, char **value, velo_error *error)
{
    if (velo_quote_length(*cursor))
        return take_quoted(cursor, value, error);
    if (take_bracketed(cursor, value))
        return true;
    char *end;
    *value = *cursor;
    do {
        end = end_of_word(*cursor);
        *cursor = velo_skip_blanks(end);
    } while (value_goes_on(*value, end, *cursor));
    *(end - is_punctuation(end[-1])) = '\0';
    *end = '\0';
    return true;
}

bool velo_check_no_other_comment(const char *text, velo_error *error)
{
    static const char *const marks[] = {"//", "/*", "--", ";", "%"};
    for (size_t i = 0; i < VELO_COUNT(marks); i++)
        if (velo_starts_any_case(text, marks[i]))
            return velo_fail(error, VELO_ERROR_INVALID, "a comment starts with #, and not with %s",
                             marks[i]);
    return true;
}

static bool take_pair(char **cursor, velo_pair *pair, velo_error *error)
{
    if (!velo_check_no_other_comment(*cursor, error))
        return false;
    pair->key = *cursor;
    char *key_end = end_of_key(pair->key);
    char *equals = velo_skip_blanks(key_end);
    if (*equals != '=' || key_end == pair->key)
        return velo_fail(error, VELO_ERROR_INVALID,
                         "'%.60s' is not of the form key=value; numbers take commas between them, "
                         "and a value with spaces goes in double quotes",
                         velo_take_word(cursor));
    *key_end = '\0';
    *cursor = velo_skip_blanks(equals + 1);
    const bool apart = *cursor > equals + 1 && !velo_quote_length(*cursor);
    if (!**cursor || (apart && (starts_comment(*cursor) || starts_pair(*cursor))))
        return velo_fail(error, VELO_ERROR_INVALID, "%.60s= has no value", pair->key);
    return take_value(cursor, &pair->value, error);
}

bool velo_take_pairs(char **cursor, velo_pairs *pairs, velo_error *error)
{
    while (!velo_at_line_end(*cursor)) {
        velo_pair pair;
        if (!take_pair(cursor, &pair, error) || !velo_array_push(pairs, pair, error))
            return false;
    }
    return true;
}

/* The row itself if it is a key, or else the first key of the tables that follow, or NULL. */
static const velo_key *key_from(const velo_key *row)
{
    while (row && !row->name)
        row = row->more;
    return row;
}

static const velo_key *find_key(const velo_statement *statement, const velo_key *keys,
                                const char *name, velo_error *error)
{
    const velo_plain_word plain = velo_plain_spelling(name);
    for (const velo_key *key = key_from(keys); key; key = key_from(key + 1))
        if (strcmp(key->name, plain.text) == 0)
            return key;

    velo_speller speller = {.word = name};
    for (const velo_key *key = key_from(keys); key; key = key_from(key + 1))
        velo_speller_offer(&speller, key->name);
    velo_error_set(error, VELO_ERROR_INVALID, "%s has no key '%.60s'%s", statement->keyword, name,
                   velo_speller_advice(&speller).text);
    return NULL;
}

bool velo_read_keys(const velo_statement *statement, const velo_key *keys, void *target,
                    velo_error *error)
{
    for (size_t i = 0; i < statement->pair_count; i++) {
        const velo_pair pair = statement->pairs[i];
        const velo_key *key = find_key(statement, keys, pair.key, error);
        if (!key)
            return false;
        if (key->read != velo_read_text)
            velo_simplify(pair.value);
        if (!key->read(pair.value, key, (char *)target + key->offset, error)) {
            velo_error_prefix(error, "%s=%.100s ", key->name, pair.value);
            return false;
        }
    }
    for (const velo_key *key = key_from(keys); key; key = key_from(key + 1))
        if (key->required && !velo_statement_has(statement, key->name))
            return velo_fail(error, VELO_ERROR_INVALID, "%s needs a value for '%s'; add %s=...",
                             statement->keyword, key->name, key->name);
    return true;
}

bool velo_statement_has(const velo_statement *statement, const char *key)
{
    for (size_t i = 0; i < statement->pair_count; i++)
        if (strcmp(velo_plain_spelling(statement->pairs[i].key).text, key) == 0)
            return true;
    return false;
}
