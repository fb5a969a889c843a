#include "report.h"
#include "text.h"

#include <stdarg.h>
#include <string.h>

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
    fprintf(stderr, "%s%.*s%s%s\n", place ? "" : "velo: ", (int)place, message, label,
            message + place);
}

static void print_warning(const char *message, void *context)
{
    (void)context;
    print_library_message("warning: ", message);
}

bool report_error(const char *format, ...)
{
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    fputs("velo: ", stderr);
    print_plain(stderr, message);
    fputc('\n', stderr);
    return false;
}

velo_error error_with_warnings(void)
{
    return (velo_error){.on_warning = print_warning};
}

exit_status report_outcome(const velo_error *error)
{
    if (error->code == VELO_OK)
        return STATUS_DONE;
    print_library_message("", error->message);
    return STATUS_FAILED;
}
