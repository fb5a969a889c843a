#include "formats/text/text.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text/utf8.h"
#include "formats/announce.h"
#include "formats/text/decode.h"
#include "formats/text/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <velo/limits.h>

enum { MAX_WARNINGS = 10 };

/* Kinds of file that people save by mistake under the name of a scene or a model. */
static const struct {
    const char *start, *complaint;
} impostors[] = {
    {"<!doctype", "is a web page (HTML); download the raw file instead"},
    {"<html", "is a web page (HTML); download the raw file instead"},
    {"{\\rtf", "is rich text (RTF); save it as plain text"},
    {"version https://git-lfs", "is only a Git LFS pointer; fetch the file with 'git lfs pull'"},
    {"PK\3\4", "is a zip archive or an office document; unpack it, or save it as plain text"},
};

/* Programs that keep names in fields of a fixed width may write the zeros after them too. */
static void blank_padding(char *bytes, size_t size)
{
    enum { WIDEST_FIELD = 256 };
    for (char *at = bytes; (at += strlen(at)) < bytes + size;) {
        size_t zeros = 0;
        while (zeros < WIDEST_FIELD && at + zeros < bytes + size && !at[zeros])
            zeros++;
        if (at[zeros] != '\r' && at[zeros] != '\n')
            return;
        memset(at, ' ', zeros);
    }
}

bool velo_check_not_impostor(const char *path, const char *start, velo_error *error)
{
    start += strspn(start, " \t\r\n");
    for (size_t i = 0; i < VELO_COUNT(impostors); i++)
        if (velo_starts_any_case(start, impostors[i].start))
            return velo_fail(error, VELO_ERROR_INVALID, "%s %s", path, impostors[i].complaint);
    return true;
}

static bool check_is_text(velo_text *text, size_t size)
{
    const char *path = text->place.source;
    if (!velo_check_not_impostor(path, text->bytes, text->error))
        return false;

    text->ends_mid_line = size > 0 && (uint8_t)text->bytes[size - 1] >= ' ';

    /* Some old programs pad the end with zeros, or mark it with Control-Z. */
    while (size > 0 && (uint8_t)text->bytes[size - 1] < ' ')
        text->bytes[--size] = '\0';
    if (strlen(text->bytes) == size)
        return true;
    blank_padding(text->bytes, size);
    return strlen(text->bytes) == size ||
           velo_fail(text->error, VELO_ERROR_INVALID,
                     "%s is not a text file; it may be damaged, compressed or of another format",
                     path);
}

bool velo_text_adopt(velo_text *text, const char *path, char *bytes, size_t size,
                     const velo_load_options *options, velo_error *error)
{
    *text = (velo_text){.place = {.source = path, .line = 1}, .error = error};
    const bool decoded =
        bytes && velo_decode(&bytes, &size, options->encoding, &text->encoding, error);
    text->bytes = bytes;
    if (decoded && check_is_text(text, size))
        return true;
    velo_text_close(text);
    return false;
}

bool velo_text_open(velo_text *text, const char *path, size_t limit,
                    const velo_load_options *options, velo_error *error)
{
    size_t size = 0;
    velo_announce_file(options, path);
    char *bytes = velo_file_read(path, limit, &size, error);
    return velo_text_adopt(text, path, bytes, size, options, error);
}

void velo_text_close(velo_text *text)
{
    free(text->bytes);
    text->bytes = NULL;
}

/* Finds the backslash that continues a line, or returns NULL. It is taken as the end of a path
 * instead if it is in a comment, or if it ends a word and the next line starts with a keyword. */
static char *find_continuation(char *line, char *end, char *next)
{
    while (end > line && (end[-1] == ' ' || end[-1] == '\t'))
        end--;
    if (end == line || end[-1] != '\\' || memchr(line, '#', end - line))
        return NULL;
    const bool ends_word = end - 1 > line && !velo_blank_length(end - 2);
    const char first = velo_lower(next[strspn(next, " \t")]);
    return ends_word && first >= 'a' && first <= 'z' ? NULL : end - 1;
}

/* Ends the line at `start` with a zero, counts it, and returns the start of the next. */
static char *cut_line(char *start, bool joins_lines, size_t *lines)
{
    for (;;) {
        /* A vertical tab is how word processors copy a line break within a paragraph. */
        char *end = start + strcspn(start, "\r\n\v");
        /* A file that was converted twice ends its lines with CR CR LF. */
        const bool doubled = end[0] == '\r' && end[1] == '\r' && end[2] == '\n';
        char *next = end + (doubled ? 3 : end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
        char *backslash = joins_lines ? find_continuation(start, end, next) : NULL;
        ++*lines;
        if (!backslash) {
            *end = '\0';
            return next;
        }
        memset(backslash, ' ', next - backslash);
        start = next;
    }
}

bool velo_text_read(velo_text *text, velo_line_reader read, void *context)
{
    size_t lines = 0;
    for (char *next = text->bytes; *next;) {
        char *start = next;
        text->place.line = lines + 1;
        next = cut_line(start, text->joins_lines, &lines);
        if (next - start > VELO_MAX_LINE_BYTES) {
            velo_error_set(text->error, VELO_ERROR_LIMIT,
                           "the line is longer than the limit of %d MB; split it",
                           VELO_MAX_LINE_BYTES / 1000000);
            return velo_fail_at(text->place, text->error);
        }
        text->place.encoding = text->encoding && !velo_is_ascii(start) ? text->encoding : NULL;
        start = velo_skip_blanks(start);
        if (*start && !read(start, context))
            return velo_fail_at(text->place, text->error);
    }
    return true;
}

void velo_text_warn(velo_text *text, const char *format, ...)
{
    if (text->warnings > MAX_WARNINGS)
        return;
    char message[sizeof text->error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    const bool enough = text->warnings++ == MAX_WARNINGS;
    velo_warn_at(text->place, text->error,
                 enough ? "further warnings about this file are left out" : message);
}

void velo_blame_encoding(const char *encoding, velo_error *error)
{
    const velo_error before = *error;
    if (!encoding || before.code == VELO_OK || velo_is_ascii(before.message))
        return;
    error->code = VELO_OK;
    velo_error_set(error, before.code,
                   "%s (the encoding may be the cause: the text is not UTF-8, and was read as %s; "
                   "--encoding chooses another)",
                   before.message, encoding);
}

bool velo_fail_at(velo_place place, velo_error *error)
{
    velo_blame_encoding(place.encoding, error);
    if (place.line)
        velo_error_prefix(error, "%s:%zu: ", place.source, place.line);
    else
        velo_error_prefix(error, "in '%.200s': ", place.source);
    return false;
}

void velo_warn_at(velo_place place, velo_error *error, const char *message)
{
    velo_error placed = {0};
    velo_error_set(&placed, VELO_ERROR_INVALID, "%s", message);
    velo_fail_at(place, &placed);
    velo_warn(error, "%s", placed.message);
}
