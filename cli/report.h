/* Errors and warnings, on standard error. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "command.h"

#include <stdio.h>
#include <velo/velo.h>

#ifdef __GNUC__
#define FORMAT_AS_PRINTF __attribute__((format(printf, 1, 2)))
#else
#define FORMAT_AS_PRINTF
#endif

/* Prints one line. It returns false, so that a check can end with `return report_error(...)`. */
FORMAT_AS_PRINTF bool report_error(const char *format, ...);

/* An empty error to hand to the library, whose warnings are printed as they come. */
velo_error error_with_warnings(void);

/* Prints the library's failure, if there was one, and gives the status to exit with. */
exit_status report_outcome(const velo_error *error);

#endif
