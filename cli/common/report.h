/* Errors and warnings, on standard error. */
#ifndef CLI_COMMON_REPORT_H
#define CLI_COMMON_REPORT_H

#include "commands/command.h"
#include "common/list.h"

#include <stdio.h>
#include <velo/velo.h>

#if defined(__MINGW_PRINTF_FORMAT)
#define FORMAT_AS_PRINTF(place) __attribute__((format(__MINGW_PRINTF_FORMAT, place, (place) + 1)))
#elif defined(__GNUC__)
#define FORMAT_AS_PRINTF(place) __attribute__((format(printf, place, (place) + 1)))
#else
#define FORMAT_AS_PRINTF(place)
#endif

/* Prints one line. It returns false, so that a check can end with `return report_error(...)`. */
FORMAT_AS_PRINTF(1) bool report_error(const char *format, ...);
FORMAT_AS_PRINTF(1) void report_warning(const char *format, ...);

/* These keep a failure for report_outcome, as the library does: the first one stays. */
FORMAT_AS_PRINTF(2) bool record_failure(velo_error *error, const char *format, ...);
void *allocate(size_t size, velo_error *error); /* zeros */

/* An empty error to hand to the library, whose warnings are printed as they come. */
velo_error error_with_warnings(void);

/* The same, but it keeps each warning in the list, and leaves out those that are there already. */
velo_error error_with_new_warnings(string_list *given);

/* Prints the library's failure, if there was one, and gives the status to exit with. */
exit_status report_outcome(const velo_error *error);

/* Names come from other people's files, and may hold any bytes. This prints '?' for each control
 * character, which a terminal would obey, and for what is not UTF-8. */
void print_plain(FILE *stream, const char *text);

#endif
