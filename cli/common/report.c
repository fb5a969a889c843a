#include "common/report.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <utf8.h>

enum { MESSAGE_SIZE = 8192 };

/* The length of the "file:line: " that a message starts with, or 0. */
static size_t place_length(const char *message)
{
    for (const char *colon = strchr(message, ':'); colon; colon = strchr(colon + 1, ':')) {
        const size_t digits = strspn(colon + 1, "0123456789");
        if (digits > 0 && strncmp(colon + 1 + digits, ": ", 2) == 0)
            return (size_t)(colon - message) + 1 + digits + 2;
    }
    return 0;
}

/* As with a compiler, the place comes first if there is one, so that an editor can jump to it. */
static void print_library_message(const char *label, const char *message)
{
    const size_t place = place_length(message);
    fprintf(stderr, "%s%.*s%s", place ? "" : "velo: ", (int)place, message, label);
    print_plain(stderr, message + place);
    fputc('\n', stderr);
}

static void print_warning(const char *message, void *context)
{
    (void)context;
    print_library_message("warning: ", message);
}

static void print_line(const char *label, const char *format, va_list arguments)
{
    char message[MESSAGE_SIZE];
    vsnprintf(message, sizeof message, format, arguments);
    fprintf(stderr, "velo: %s", label);
    print_plain(stderr, message);
    fputc('\n', stderr);
}

bool report_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line("", format, arguments);
    va_end(arguments);
    return false;
}

void report_warning(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line("warning: ", format, arguments);
    va_end(arguments);
}

bool record_failure(velo_error *error, const char *format, ...)
{
    if (error->code != VELO_OK)
        return false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->code = VELO_ERROR_FILE;
    return false;
}

void *allocate(size_t size, velo_error *error)
{
    void *memory = calloc(1, size);
    if (!memory)
        record_failure(error, "out of memory");
    return memory;
}

velo_error error_with_warnings(void)
{
    return (velo_error){.on_warning = print_warning};
}

static void print_new_warning(const char *message, void *given)
{
    if (!list_has(given, message) && list_add(given, message))
        print_warning(message, NULL);
}

velo_error error_with_new_warnings(string_list *given)
{
    return (velo_error){.on_warning = print_new_warning, .context = given};
}

exit_status report_outcome(const velo_error *error)
{
    if (error->code == VELO_OK)
        return STATUS_DONE;
    print_library_message("", error->message);
    return STATUS_FAILED;
}

void print_plain(FILE *stream, const char *text)
{
    while (*text) {
        const velo_character c = velo_first_character(text);
        if (velo_is_printable(c))
            fwrite(text, 1, c.length, stream);
        else
            fputc('?', stream);
        text += c.length;
    }
}
