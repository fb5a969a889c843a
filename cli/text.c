#include "text.h"

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

enum { NOT_UTF8 = -1 };

typedef struct {
    long code; /* in Unicode, or NOT_UTF8 */
    int length;
} character;

static character first_character(const char *text)
{
    static const long smallest_code[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const character stray_byte = {NOT_UTF8, 1};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80)
        return (character){bytes[0], 1};
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
        return stray_byte;

    const int length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    long code = bytes[0] & (0x7f >> length);
    for (int i = 1; i < length; i++) {
        if (bytes[i] >> 6 != 2)
            return stray_byte;
        code = code << 6 | (bytes[i] & 0x3f);
    }
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < smallest_code[length] || code > 0x10ffff || surrogate)
        return stray_byte;
    return (character){code, length};
}

static bool is_printable(character c)
{
    return (c.code >= ' ' && c.code < 0x7f) || c.code >= 0xa0;
}

void print_plain(FILE *stream, const char *text)
{
    while (*text) {
        const character c = first_character(text);
        if (is_printable(c))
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
        const character c = first_character(text);
        if (c.code == '"' || c.code == '\\')
            fputc('\\', stream);
        if (is_printable(c))
            fwrite(text, 1, c.length, stream);
        else
            fprintf(stream, "\\u%04lx", c.code == NOT_UTF8 ? 0xfffd : c.code);
        text += c.length;
    }
    fputc('"', stream);
}

void print_json_number(FILE *stream, float number)
{
    char text[32] = "null";
    for (int digits = FLT_DIG; isfinite(number) && digits <= FLT_DECIMAL_DIG; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtof(text, NULL) == number)
            break;
    }
    fputs(text, stream);
}
