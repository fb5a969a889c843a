#include "common/text.h"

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
