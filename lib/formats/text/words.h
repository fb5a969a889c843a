/* The parts of a line: blanks, words, quotes and numbers. None of this depends on the locale.
 * Typographic characters are understood where they stand, and not replaced beforehand, because
 * the name of a file may really hold one. */
#ifndef VELO_FORMATS_WORDS_H
#define VELO_FORMATS_WORDS_H

#include <string.h>
#include <velo/api.h>

static inline bool velo_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline char velo_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

/* Each gives the length in bytes of such a character at `text`, or 0 if there is none. */
int velo_wide_blank_length(const char *text);
int velo_wide_dash_length(const char *text);
int velo_quote_length(const char *text);

static inline int velo_blank_length(const char *text)
{
    if ((uint8_t)*text >= 0x80)
        return velo_wide_blank_length(text);
    return *text == ' ' || (*text >= '\t' && *text <= '\r');
}

static inline int velo_dash_length(const char *text)
{
    return (uint8_t)*text >= 0x80 ? velo_wide_dash_length(text) : *text == '-';
}

static inline char *velo_skip_blanks(char *text)
{
    for (int length; (length = velo_blank_length(text)) > 0;)
        text += length;
    return text;
}

/* Whether only a comment, or nothing, is left. */
static inline bool velo_at_line_end(const char *text)
{
    return *text == '\0' || *text == '#';
}

static inline bool velo_at_word_end(const char *text)
{
    return velo_at_line_end(text) || velo_blank_length(text) > 0;
}

/* Replaces typographic blanks, dashes, ligatures and the like with their plain forms. */
void velo_simplify(char *text);

bool velo_equal_any_case(const char *a, const char *b);
bool velo_starts_any_case(const char *text, const char *start);

/* Cuts off the word at *cursor, and moves the cursor to the next. At the end it gives "". */
char *velo_take_word(char **cursor);

/* Cuts off what stands between the quote at *cursor and its partner, and moves the cursor past
 * that. Without a partner it gives NULL. */
char *velo_take_quoted(char **cursor);

/* The rest of a line as a name, which may hold blanks: without its quotes or a comment. */
char *velo_take_name(char *rest);

/* The value of a hexadecimal digit, or -1. */
int velo_hex_digit(char c);

/* Reads a decimal number at *cursor, and moves the cursor past it. Fails, without moving, if there
 * is none or it is too large for a float. */
bool velo_scan_number(char **cursor, bool decimal_comma, float *number);

/* Reads up to `most` numbers with blanks between them, as in OBJ and MTL, and returns how many
 * there were. The cursor stops at the first word that it did not read. */
int velo_scan_numbers(char **cursor, float *numbers, int most);

/* These are the last two again, but they keep the digits that a float would lose. */
bool velo_scan_double(char **cursor, double *number);
int velo_scan_coordinates(char **cursor, double *numbers, int most);

/* Reads an integer in the same way. A huge one saturates, far beyond any of velo's limits. */
static inline bool velo_scan_integer(char **cursor, int64_t *number)
{
    char *at = *cursor;
    const int dash = velo_dash_length(at);
    at += dash ? dash : *at == '+';
    if (!velo_is_digit(*at))
        return false;
    int64_t size = 0;
    for (; velo_is_digit(*at) && size < INT64_MAX / 100; at++)
        size = size * 10 + (*at - '0');
    while (velo_is_digit(*at))
        at++;
    *number = dash ? -size : size;
    *cursor = at;
    return true;
}

/* The same, but a program may well print 4 as 4.0. Only 4.000 is not read: it could be 4000. */
static inline bool velo_scan_whole(char **cursor, int64_t *number)
{
    if (!velo_scan_integer(cursor, number))
        return false;
    if (**cursor == '.') {
        const size_t zeros = strspn(*cursor + 1, "0");
        if (zeros != 3 && !velo_is_digit((*cursor)[1 + zeros]))
            *cursor += 1 + zeros;
    }
    return true;
}

/* A comma with a blank after it separates two numbers, and is not a decimal comma. */
static inline char *velo_skip_comma(char *text)
{
    return text + (text[0] == ',' && velo_blank_length(text + 1) > 0);
}

#endif
