#include "common/values.h"
#include "common/report.h"

#include <float.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <suggestion.h>

bool read_integer(const char *option, const char *text, int low, int high, int *value)
{
    char *end = NULL;
    const long long number = strtoll(text, &end, 10);
    if (end == text || *end || number < low || number > high)
        return report_error("%s must be a whole number from %d to %d, not '%s'", option, low, high,
                            text);
    *value = (int)number;
    return true;
}

bool read_number(const char *option, const char *text, double low, double high, double *value)
{
    char *end = NULL;
    *value = strtod(text, &end);
    if (end != text && !*end && *value >= low && *value <= high)
        return true;
    return report_error("%s must be a number from %g to %g, not '%s'", option, low, high, text);
}

bool read_positive(const char *option, const char *text, double high, double *value)
{
    char *end = NULL;
    *value = strtod(text, &end);
    if (!*end && *value > 0 && *value <= high)
        return true;
    return report_error("%s must be a number above 0 and up to %g, not '%s'", option, high, text);
}

bool read_size(const char *option, const char *text, int *width, int *height)
{
    char *end = NULL;
    const long long across = strtoll(text, &end, 10);
    const char *second = *end == 'x' || *end == 'X' ? end + 1 : "";
    const long long down = strtoll(second, &end, 10);
    if (end == second || *end)
        return report_error("%s must be WIDTHxHEIGHT, such as 800x600, not '%s'", option, text);
    if (across < 1 || down < 1 || across > VELO_MAX_IMAGE_SIDE || down > VELO_MAX_IMAGE_SIDE)
        return report_error("%s must have sides from 1 to %d pixels, not '%s'", option,
                            VELO_MAX_IMAGE_SIDE, text);
    *width = (int)across;
    *height = (int)down;
    return true;
}

/* Exactly `count` numbers with commas between, none of them larger than `limit`. */
static bool read_numbers(const char *text, double *numbers, int count, double limit)
{
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = strtod(text, &end);
        if (end == text || *end != (i + 1 < count ? ',' : '\0') || !(fabs(numbers[i]) <= limit))
            return false;
        text = end + 1;
    }
    return true;
}

bool read_pixel(const char *option, const char *text, int pixel[2])
{
    double at[2];
    if (!read_numbers(text, at, 2, INT_MAX) || at[0] != floor(at[0]) || at[1] != floor(at[1]))
        return report_error("%s must be two whole numbers, such as 320,240, not '%s'", option,
                            text);
    pixel[0] = (int)at[0];
    pixel[1] = (int)at[1];
    return true;
}

bool read_point(const char *option, const char *text, velo_vec3 *point)
{
    double at[3];
    if (!read_numbers(text, at, 3, FLT_MAX))
        return report_error("%s must be three numbers, such as 1,0.5,-2, not '%s'", option, text);
    *point = velo_v3((float)at[0], (float)at[1], (float)at[2]);
    return true;
}

void append_choices(char *text, size_t size, const char *const *names)
{
    for (int i = 0; names[i]; i++) {
        const char *joint = i == 0 ? "" : names[i + 1] ? ", " : " or ";
        const size_t used = strlen(text);
        snprintf(text + used, size - used, "%s%s", joint, names[i]);
    }
}

static bool refuse_choice(const char *option, const char *text, const char *const *names)
{
    velo_suggestion guess = {.typed = text};
    for (int i = 0; names[i]; i++)
        velo_suggestion_offer(&guess, names[i]);
    char list[256] = "";
    append_choices(list, sizeof list, names);
    /* Any digit is one typing mistake from any other, so numbers get no suggestion. */
    if (guess.best && strlen(guess.best) > 2)
        return report_error("%s cannot be '%s'; did you mean '%s'?", option, text, guess.best);
    return report_error("%s must be %s, not '%s'", option, list, text);
}

bool read_choice(const char *option, const char *text, const char *const *names, int *index)
{
    for (*index = 0; names[*index]; ++*index)
        if (strcasecmp(text, names[*index]) == 0)
            return true;
    return refuse_choice(option, text, names);
}
