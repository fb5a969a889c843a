/* Reading UTF-8, a character at a time. Text ends with a zero, and may hold any other bytes. */
#ifndef VELO_UTF8_H
#define VELO_UTF8_H

#include <stdbool.h>
#include <stdint.h>

enum { VELO_REPLACEMENT_CHARACTER = 0xfffd };

typedef struct {
    uint32_t code; /* in Unicode */
    int length;    /* in bytes */
    bool valid;    /* If not, it is one stray byte, and its code is the replacement character. */
} velo_character;

velo_character velo_first_character(const char *text);

/* False for a stray byte, and for a control character, which a terminal would obey. */
bool velo_is_printable(velo_character character);

bool velo_is_ascii(const char *text);
bool velo_is_utf8(const char *text);

#endif
