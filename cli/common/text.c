#include "common/text.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <utf8.h>

void print_plain(FILE *stream, const char *text)
{
    while (*text) {
        const velo_character c = velo_first_character(text);
        if (velo_is_printable(c))
            fwrite(text, 1, c.length, stream);
        else
            fputc('?', stream);
        text += c.length;
    }
}

void print_json_string(FILE *stream, const char *text)
{
    fputc('"', stream);
    while (*text) {
        const velo_character c = velo_first_character(text);
        if (c.code == '"' || c.code == '\\')
            fputc('\\', stream);
        if (velo_is_printable(c))
            fwrite(text, 1, c.length, stream);
        else
            fprintf(stream, "\\u%04x", (unsigned)c.code);
        text += c.length;
    }
    fputc('"', stream);
}

void print_json_offset(FILE *stream, float origin, float offset)
{
    char text[32] = "null";
    for (int digits = FLT_DIG; isfinite(offset) && digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, (double)origin + offset);
        if ((float)(strtod(text, NULL) - origin) == offset)
            break;
    }
    fputs(text, stream);
}

void print_json_number(FILE *stream, float number)
{
    print_json_offset(stream, 0, number);
}
