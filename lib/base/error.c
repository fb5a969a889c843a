#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

enum { MESSAGE_SIZE = sizeof((velo_error){0}).message };

/* The length of the printable UTF-8 character at `text`, or 0 if there is none. */
static int printable_length(const unsigned char *text)
{
    if (text[0] < 0x80)
        return text[0] >= ' ' && text[0] != 0x7f;
    const bool control = text[0] == 0xc2 && text[1] < 0xa0;
    if (control || text[0] < 0xc2 || text[0] > 0xf4)
        return 0;
    const int length = text[0] < 0xe0 ? 2 : text[0] < 0xf0 ? 3 : 4;
    for (int i = 1; i < length; i++)
        if ((text[i] & 0xc0) != 0x80)
            return 0;
    return length;
}

/* Messages quote names from files, and a terminal would obey any control characters in those. */
static void format_message(char *message, const char *format, va_list arguments)
{
    vsnprintf(message, MESSAGE_SIZE, format, arguments);
    while (*message) {
        const int length = printable_length((const unsigned char *)message);
        if (length == 0)
            *message++ = '?';
        message += length;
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
