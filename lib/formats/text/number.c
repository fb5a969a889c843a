/* Decimal numbers. strtof would obey the program's locale, and is several times slower. */
#include "formats/text/words.h"

#include <math.h>

/* The number digits x 10^exponent. */
typedef struct {
    uint64_t digits;
    int64_t exponent;
} decimal;

/* Digits past the 18th are beyond a double's precision, and count only for their place. */
static char *scan_digits(char *at, bool fraction, decimal *number)
{
    const char *start = at;
    for (; velo_is_digit(*at) && number->digits < UINT64_MAX / 100; at++)
        number->digits = number->digits * 10 + (uint64_t)(*at - '0');
    const char *last_counted = at;
    while (velo_is_digit(*at))
        at++;
    number->exponent += fraction ? start - last_counted : at - last_counted;
    return at;
}

/* A double holds these powers exactly, so the result is right but for its last bit or two. */
static double to_double(decimal number)
{
    static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                    1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    if (number.digits == 0)
        return 0;
    const int64_t size = number.exponent < 0 ? -number.exponent : number.exponent;
    const double power = size <= 22 ? powers[size] : pow(10, (double)size);
    return number.exponent < 0 ? (double)number.digits / power : (double)number.digits * power;
}

static inline bool scan(char **cursor, bool decimal_comma, double *number)
{
    const int dash = velo_dash_length(*cursor);
    char *at = *cursor + (dash ? dash : **cursor == '+');
    if (!velo_is_digit(at[0]) && !(at[0] == '.' && velo_is_digit(at[1])))
        return false;

    decimal read = {0};
    at = scan_digits(at, false, &read);
    if (at[0] == '.' || (decimal_comma && at[0] == ',' && velo_is_digit(at[1])))
        at = scan_digits(at + 1, true, &read);
    if (velo_lower(*at) == 'e') {
        int64_t exponent;
        char *after = at + 1;
        if (velo_scan_integer(&after, &exponent)) {
            read.exponent += exponent;
            at = after;
        }
    }

    const double size = to_double(read);
    if (isinf((float)size))
        return false;
    *number = dash ? -size : size;
    *cursor = at;
    return true;
}

bool velo_scan_number(char **cursor, bool decimal_comma, float *number)
{
    double exact;
    if (!scan(cursor, decimal_comma, &exact))
        return false;
    *number = (float)exact;
    return true;
}

bool velo_scan_double(char **cursor, double *number)
{
    return scan(cursor, false, number);
}

int velo_scan_coordinates(char **cursor, double *numbers, int most)
{
    int count = 0;
    for (; count < most; count++) {
        char *at = *cursor;
        double number;
        /* Some C libraries print NaN as "1.#QNAN", which is not 1 and a comment. */
        if (!scan(&at, true, &number) || (at[0] == '#' && at[-1] == '.'))
            break;
        at = velo_skip_comma(at);
        if (!velo_at_word_end(at))
            break;
        numbers[count] = number;
        *cursor = velo_skip_blanks(at);
    }
    return count;
}

int velo_scan_numbers(char **cursor, float *numbers, int most)
{
    int count = 0;
    for (double exact; count < most && velo_scan_coordinates(cursor, &exact, 1); count++)
        numbers[count] = (float)exact;
    return count;
}
