/* The one reader of text files, shared by scenes, OBJ and MTL. However a file was saved, it is
 * handed on line by line as UTF-8.
 *
 * Throughout formats/ an error is never NULL and holds no earlier failure; load.c sees to that. */
#ifndef VELO_FORMATS_TEXT_H
#define VELO_FORMATS_TEXT_H

#include "base/error.h"

#include <velo/formats.h>

/* Where something was written: a line of a file or, if `line` is 0, a statement from the caller. */
typedef struct {
    const char *source; /* the file's path, or the statement */
    size_t line;
    const char *encoding; /* the one assumed, if the line is not ASCII and its file not Unicode */
} velo_place;

typedef struct {
    velo_place place; /* of the line that is being read */
    char *bytes;
    const char *encoding; /* the one assumed, or NULL if the file is Unicode */
    bool ends_mid_line;   /* its last line has no end */
    bool joins_lines;     /* whether a backslash at the end of a line continues it */
    int warnings;
    velo_error *error;
} velo_text;

/* Gets a line without leading blanks. It may change the line, which lasts as long as the text. */
typedef bool (*velo_line_reader)(char *line, void *context);

/* The path must outlast the text. */
bool velo_text_open(velo_text *text, const char *path, size_t limit,
                    const velo_load_options *options, velo_error *error);

/* The same for bytes that have been read already, with a zero after them. It takes them over. */
bool velo_text_adopt(velo_text *text, const char *path, char *bytes, size_t size,
                     const velo_load_options *options, velo_error *error);

void velo_text_close(velo_text *text);

/* Fails if a file starts as something that people save by mistake, such as a web page. */
bool velo_check_not_impostor(const char *path, const char *start, velo_error *error);

/* Gives each line that is not blank to `read`, and puts "file:line: " before its failure. */
bool velo_text_read(velo_text *text, velo_line_reader read, void *context);

/* Warns of the current line. A file's first few warnings are enough, so the rest are dropped. */
void velo_text_warn(velo_text *text, const char *format, ...) VELO_PRINTF(2);

/* Puts the place before the message of a failure, and returns false. */
bool velo_fail_at(velo_place place, velo_error *error);
void velo_warn_at(velo_place place, velo_error *error, const char *message);

/* Adds to a message that the assumed encoding may be the cause. It does nothing for NULL. */
void velo_blame_encoding(const char *encoding, velo_error *error);

#endif
