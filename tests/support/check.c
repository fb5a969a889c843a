#include "support/check.h"

#include <stdio.h>
#include <string.h>

void fail_at(source_line where, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprint_error(format, arguments);
    va_end(arguments);
    print_error("\n");
    _fail(where.file, where.line);
    abort();
}

static void check_part(source_line where, const char *part, double actual, double expected,
                       double tolerance)
{
    /* The first comparison lets an infinity be expected. Both are false for NaN. */
    if (!(actual == expected || fabs(actual - expected) <= tolerance))
        fail_at(where, "%s is %.9g, not within %g of %.9g", part, actual, tolerance, expected);
}

void check_near(source_line where, double actual, double expected, double tolerance)
{
    check_part(where, "the value", actual, expected, tolerance);
}

void check_vec2_near(source_line where, velo_vec2 actual, velo_vec2 expected, double tolerance)
{
    check_part(where, "x", actual.x, expected.x, tolerance);
    check_part(where, "y", actual.y, expected.y, tolerance);
}

void check_vec3_near(source_line where, velo_vec3 actual, velo_vec3 expected, double tolerance)
{
    check_vec2_near(where, velo_v2(actual.x, actual.y), velo_v2(expected.x, expected.y), tolerance);
    check_part(where, "z", actual.z, expected.z, tolerance);
}

void check_vec4_near(source_line where, velo_vec4 actual, velo_vec4 expected, double tolerance)
{
    check_vec2_near(where, velo_v2(actual.x, actual.y), velo_v2(expected.x, expected.y), tolerance);
    check_part(where, "z", actual.z, expected.z, tolerance);
    check_part(where, "w", actual.w, expected.w, tolerance);
}

void check_color_near(source_line where, velo_color actual, velo_color expected, double tolerance)
{
    check_part(where, "red", actual.r, expected.r, tolerance);
    check_part(where, "green", actual.g, expected.g, tolerance);
    check_part(where, "blue", actual.b, expected.b, tolerance);
    check_part(where, "alpha", actual.a, expected.a, tolerance);
}

static void check_row(source_line where, int row, int size, const float *actual,
                      const float *expected, double tolerance)
{
    for (int column = 0; column < size; column++) {
        char part[32];
        snprintf(part, sizeof part, "m[%d][%d]", row, column);
        check_part(where, part, actual[column], expected[column], tolerance);
    }
}

void check_mat3_near(source_line where, velo_mat3 actual, velo_mat3 expected, double tolerance)
{
    for (int row = 0; row < 3; row++)
        check_row(where, row, 3, actual.m[row], expected.m[row], tolerance);
}

void check_mat4_near(source_line where, velo_mat4 actual, velo_mat4 expected, double tolerance)
{
    for (int row = 0; row < 4; row++)
        check_row(where, row, 4, actual.m[row], expected.m[row], tolerance);
}

void check_contains(source_line where, const char *text, const char *part)
{
    if (!text || !strstr(text, part))
        fail_at(where, "\"%s\" is not in \"%s\"", part, text ? text : "(NULL)");
}

void check_ok(source_line where, const velo_error *error)
{
    if (error->code != VELO_OK)
        fail_at(where, "unexpected failure: %s", error->message);
}

void check_failed(source_line where, velo_error *error, velo_error_code code, const char *part)
{
    if (error->code != code)
        fail_at(where, "the error's code is %d, not %d: \"%s\"", (int)error->code, (int)code,
                error->message);
    check_contains(where, error->message, part);
    error->code = VELO_OK;
    error->message[0] = '\0';
}

static void log_warning(const char *message, void *context)
{
    warning_log *log = context;
    const size_t used = strlen(log->text);
    snprintf(log->text + used, sizeof log->text - used, "%s\n", message);
    log->count++;
}

velo_error error_with_log(warning_log *log)
{
    *log = (warning_log){0};
    return (velo_error){.on_warning = log_warning, .context = log};
}
