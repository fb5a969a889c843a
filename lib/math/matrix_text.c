/* Formatting matrices as text, one row per line. */
#include <stdio.h>
#include <velo/matrix.h>

/* Prints four decimals in ten columns, or an exponent if needed. Rounding noise shows as 0. */
static int format_number(char *text, size_t room, float value, char separator)
{
    if (fabsf(value) < 0.00005f)
        value = 0;
    return snprintf(text, room, fabsf(value) < 9999 ? "%10.4f%c" : "%10.3e%c", value, separator);
}

static void append_row(velo_matrix_text *text, size_t *length, const float *row, int size)
{
    for (int i = 0; i < size; i++)
        *length += (size_t)format_number(text->text + *length, sizeof text->text - *length, row[i],
                                         i + 1 < size ? ' ' : '\n');
}

velo_matrix_text velo_mat3_format(velo_mat3 m)
{
    velo_matrix_text text;
    size_t length = 0;
    for (int row = 0; row < 3; row++)
        append_row(&text, &length, m.m[row], 3);
    return text;
}

velo_matrix_text velo_mat4_format(velo_mat4 m)
{
    velo_matrix_text text;
    size_t length = 0;
    for (int row = 0; row < 4; row++)
        append_row(&text, &length, m.m[row], 4);
    return text;
}
