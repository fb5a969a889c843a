/* Reporting failures and warnings. */
#ifndef VELO_BASE_ERROR_H
#define VELO_BASE_ERROR_H

#include <stdio.h>
#include <velo/error.h>

/* MinGW has two kinds of printf, and its stdio.h says which is in use. */
#if defined(__MINGW_PRINTF_FORMAT)
#define VELO_PRINTF(text) __attribute__((format(__MINGW_PRINTF_FORMAT, text, (text) + 1)))
#elif defined(__GNUC__)
#define VELO_PRINTF(text) __attribute__((format(printf, text, (text) + 1)))
#else
#define VELO_PRINTF(text)
#endif

/* Records a failure, unless `error` is NULL or already holds one. */
void velo_error_set(velo_error *error, velo_error_code code, const char *format, ...)
    VELO_PRINTF(3);

/* Calls velo_error_set and evaluates to false, as in `return velo_fail(...)`. */
#define velo_fail(...) (velo_error_set(__VA_ARGS__), false)

/* Fails if a pointer from the caller is NULL. That is usually the result of an earlier failure,
 * whose message is then kept. */
#define velo_require(pointer, error) \
    ((pointer) != NULL ||            \
     velo_fail(error, VELO_ERROR_INVALID, "%s: " #pointer " is NULL", __func__))

/* Puts text, such as "room.velo:7: ", before the message of a failure. */
void velo_error_prefix(velo_error *error, const char *format, ...) VELO_PRINTF(2);

void velo_warn(velo_error *error, const char *format, ...) VELO_PRINTF(2);

#endif
