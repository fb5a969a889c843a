/* cmocka, and the assertions that it lacks. Its own assert_float_equal passes NaN, and its other
 * assertions cast to an unsigned integer, so compare every real number with the ones here. */
#ifndef TESTS_SUPPORT_CHECK_H
#define TESTS_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <velo/velo.h>

#include "base/error.h"
#include "base/memory.h"

/* Begins a test that needs no state: TEST(boxes_are_closed) { ... } */
#define TEST(name) static void name(__attribute__((unused)) void **state)

typedef struct {
    const char *file;
    int line;
} source_line;

#define HERE ((source_line){__FILE__, __LINE__})

/* Unlike cmocka's failures, this one is known to the compiler and the analyzer not to return. */
_Noreturn void fail_at(source_line where, const char *format, ...) VELO_PRINTF(2);

#define assert_that(condition, ...) ((condition) ? (void)0 : fail_at(HERE, __VA_ARGS__))

/* Each number must be within `tolerance` of the expected one. NaN is near nothing. */
#define assert_near(actual, expected, tolerance) check_near(HERE, actual, expected, tolerance)

/* These take (actual, expected, tolerance) too. */
#define assert_vec2_near(...) check_vec2_near(HERE, __VA_ARGS__)
#define assert_vec3_near(...) check_vec3_near(HERE, __VA_ARGS__)
#define assert_vec4_near(...) check_vec4_near(HERE, __VA_ARGS__)
#define assert_color_near(...) check_color_near(HERE, __VA_ARGS__)
#define assert_mat3_near(...) check_mat3_near(HERE, __VA_ARGS__)
#define assert_mat4_near(...) check_mat4_near(HERE, __VA_ARGS__)

#define assert_contains(text, part) check_contains(HERE, text, part)

/* Takes a velo_error *, and shows its message if it holds a failure. */
#define assert_ok(error) check_ok(HERE, error)

/* The error must have this code and mention `part`. It is then cleared, to be used again. */
#define assert_failed(error, code, part) check_failed(HERE, error, code, part)

void check_near(source_line where, double actual, double expected, double tolerance);
void check_vec2_near(source_line where, velo_vec2 actual, velo_vec2 expected, double tolerance);
void check_vec3_near(source_line where, velo_vec3 actual, velo_vec3 expected, double tolerance);
void check_vec4_near(source_line where, velo_vec4 actual, velo_vec4 expected, double tolerance);
void check_color_near(source_line where, velo_color actual, velo_color expected, double tolerance);
void check_mat3_near(source_line where, velo_mat3 actual, velo_mat3 expected, double tolerance);
void check_mat4_near(source_line where, velo_mat4 actual, velo_mat4 expected, double tolerance);
void check_contains(source_line where, const char *text, const char *part);
void check_ok(source_line where, const velo_error *error);
void check_failed(source_line where, velo_error *error, velo_error_code code, const char *part);

/* The warnings that an error has heard, one to a line. */
typedef struct {
    int count;
    char text[4096];
} warning_log;

/* Empties the log, and returns a clear error that adds its warnings to it. */
velo_error error_with_log(warning_log *log);

#endif
