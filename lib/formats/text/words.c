#include "formats/text/words.h"

#include "base/memory.h"

#include <string.h>

/* If `text` starts with one of `characters`, a list that ends in NULL, returns its length. */
static int length_of_any(const char *text, const char *const *characters)
{
    for (; *characters; characters++)
        if (text[0] == (*characters)[0] && strncmp(text, *characters, strlen(*characters)) == 0)
            return (int)strlen(*characters);
    return 0;
}

int velo_wide_blank_length(const char *text)
{
    static const char *const blanks[] = {"\u00a0", "\u2000", "\u2001", "\u2002", "\u2003", "\u2004",
                                         "\u2005", "\u2006", "\u2007", "\u2008", "\u2009", "\u200a",
                                         "\u202f", "\u205f", "\u3000", NULL};
    return length_of_any(text, blanks);
}

int velo_wide_dash_length(const char *text)
{
    static const char *const dashes[] = {"\u2212", "\u2010", "\u2011", "\u2012",
                                         "\u2013", "\u2014", NULL};
    return length_of_any(text, dashes);
}

static const char *const double_quotes[] = {"\"",     "\u201c", "\u201d", "\u201e",
                                            "\u00ab", "\u00bb", NULL};
static const char *const single_quotes[] = {"'", "\u2018", "\u2019", NULL};

int velo_quote_length(const char *text)
{
    return length_of_any(text, double_quotes) + length_of_any(text, single_quotes);
}

/* The plain form of the character at `text`, which is never longer, or NULL if it has none. */
static const char *plain_form(const char *text, size_t *length)
{
    static const char *const forms[][2] = {
        {"\ufb00", "ff"},     {"\ufb01", "fi"},    {"\ufb02", "fl"}, {"\ufb03", "ffi"},
        {"\ufb04", "ffl"},    {"\uff0c", ","},     {"\u00d7", "x"},  {"\u00ba", "\u00b0"},
        {"\u02da", "\u00b0"}, {"\u25e6", "\u00b0"},
        {"\u00a5", "\\"} /* Shift-JIS has the yen sign in the place of the backslash. */};
    for (size_t i = 0; i < VELO_COUNT(forms); i++) {
        *length = strlen(forms[i][0]);
        if (strncmp(text, forms[i][0], *length) == 0)
            return forms[i][1];
    }
    const int blank = velo_wide_blank_length(text), dash = velo_dash_length(text);
    *length = (size_t)blank + (size_t)dash;
    return blank ? " " : dash ? "-" : NULL;
}

void velo_simplify(char *text)
{
    char *out = text;
    while (*text) {
        size_t length;
        const char *plain = (uint8_t)*text < 0x80 ? NULL : plain_form(text, &length);
        if (!plain) {
            *out++ = *text++;
            continue;
        }
        while (*plain)
            *out++ = *plain++;
        text += length;
    }
    *out = '\0';
}

bool velo_equal_any_case(const char *a, const char *b)
{
    for (; velo_lower(*a) == velo_lower(*b); a++, b++)
        if (*a == '\0')
            return true;
    return false;
}

bool velo_starts_any_case(const char *text, const char *start)
{
    for (; *start; text++, start++)
        if (velo_lower(*text) != velo_lower(*start))
            return false;
    return true;
}

char *velo_take_word(char **cursor)
{
    char *word = *cursor;
    char *end = word;
    while (!velo_at_word_end(end))
        end++;
    *cursor = velo_skip_blanks(end);
    *end = '\0';
    return word;
}

char *velo_take_quoted(char **cursor)
{
    const char *const *kind = length_of_any(*cursor, double_quotes) ? double_quotes : single_quotes;
    char *inside = *cursor + velo_quote_length(*cursor);
    for (char *end = inside; *end; end++) {
        /* A quote within a word is an apostrophe. */
        const int length = length_of_any(end, kind);
        if (length > 0 && (kind == double_quotes || velo_at_word_end(end + length))) {
            *cursor = end + length;
            *end = '\0';
            return inside;
        }
    }
    return NULL;
}

/* 3ds Max calls its materials "Material #25", so a # before a digit starts no comment here. */
static bool ends_name(const char *text)
{
    return *text == '\0' || (*text == '#' && !velo_is_digit(text[1]));
}

char *velo_take_name(char *rest)
{
    char *quoted = velo_quote_length(rest) ? velo_take_quoted(&rest) : NULL;
    if (quoted)
        return quoted;
    char *end = rest;
    for (char *word = rest; *word && (word == rest || !ends_name(word));) {
        for (end = word; *end && !velo_blank_length(end);)
            end++;
        word = velo_skip_blanks(end);
    }
    *end = '\0';
    return rest;
}

int velo_hex_digit(char c)
{
    c = velo_lower(c);
    return velo_is_digit(c) ? c - '0' : c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}
