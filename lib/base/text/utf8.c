#include "utf8.h"

velo_character velo_first_character(const char *text)
{
    static const uint32_t smallest_code[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    const velo_character stray_byte = {VELO_REPLACEMENT_CHARACTER, 1, false};
    const uint8_t *bytes = (const uint8_t *)text;
    if (bytes[0] < 0x80)
        return (velo_character){bytes[0], 1, true};
    if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
        return stray_byte;

    const int length = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    uint32_t code = bytes[0] & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if (bytes[i] >> 6 != 2)
            return stray_byte;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    const bool surrogate = code >= 0xd800 && code <= 0xdfff;
    if (code < smallest_code[length] || code > 0x10ffff || surrogate)
        return stray_byte;
    return (velo_character){code, length, true};
}

bool velo_is_printable(velo_character character)
{
    const uint32_t code = character.code;
    return character.valid && ((code >= ' ' && code < 0x7f) || code >= 0xa0);
}

bool velo_is_ascii(const char *text)
{
    while (*text && (uint8_t)*text < 0x80)
        text++;
    return !*text;
}

bool velo_is_utf8(const char *text)
{
    for (velo_character character; *text; text += character.length) {
        character = velo_first_character(text);
        if (!character.valid)
            return false;
    }
    return true;
}
