#include "base/error.h"

#include "base/text/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MESSAGE_SIZE = sizeof((velo_error){0}).message };

/* Messages quote names from files, and a terminal would obey any control characters in those. */
static void format_message(char *message, const char *format, va_list arguments)
{
    vsnprintf(message, MESSAGE_SIZE, format, arguments);
    while (*message) {
        const velo_character next = velo_first_character(message);
        if (!velo_is_printable(next))
            memset(message, '?', (size_t)next.length);
        message += next.length;
    }
}

void velo_error_set(velo_error *error, velo_error_code code, const char *format, ...)
{
    if (!error || error->code != VELO_OK)
        return;
    va_list arguments;
    va_start(arguments, format);
    format_message(error->message, format, arguments);
    va_end(arguments);
    error->code = code;
}

void velo_error_prefix(velo_error *error, const char *format, ...)
{
    if (!error || error->code == VELO_OK)
        return;
    char prefix[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    format_message(prefix, format, arguments);
    va_end(arguments);

    const velo_error before = *error;
    error->code = VELO_OK;
    velo_error_set(error, before.code, "%s%s", prefix, before.message);
}

void velo_warn(velo_error *error, const char *format, ...)
{
    if (!error || !error->on_warning)
        return;
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    format_message(message, format, arguments);
    va_end(arguments);
    error->on_warning(message, error->context);
}
