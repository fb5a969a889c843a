/* The values of options. Each reader reports a bad value under the option's name. */
#ifndef CLI_COMMON_VALUES_H
#define CLI_COMMON_VALUES_H

#include <velo/vector.h>

/* A whole number from `low` to `high`. */
bool read_integer(const char *option, const char *text, int low, int high, int *value);

/* A number from `low` to `high`. */
bool read_number(const char *option, const char *text, double low, double high, double *value);

/* A number above 0, and at most `high`. */
bool read_positive(const char *option, const char *text, double high, double *value);

/* WIDTHxHEIGHT, in pixels. */
bool read_size(const char *option, const char *text, int *width, int *height);

/* X,Y in whole numbers, and X,Y,Z. */
bool read_pixel(const char *option, const char *text, int pixel[2]);
bool read_point(const char *option, const char *text, velo_vec3 *point);

/* One of `names`, which end with NULL, in any letter case. */
bool read_choice(const char *option, const char *text, const char *const *names, int *index);

/* Adds the names to a string, as "a, b or c". */
void append_choices(char *text, size_t size, const char *const *names);

#endif
