/* From the encodings that editors save in, to UTF-8. */
#include "base/memory.h"
#include "formats/text/text.h"

#include <string.h>

typedef struct {
    const uint8_t *at, *end;
    int unit; /* bytes: 1, 2 or 4, for UTF-8, UTF-16 or UTF-32 */
    bool big_endian;
} decoder;

typedef VELO_ARRAY(char) byte_array;

/* Without a byte-order mark the zeros tell, since the first character of these files is ASCII. */
static decoder detect_encoding(const uint8_t *bytes, size_t size)
{
    decoder in = {bytes, bytes + size, 1, false};
    if (size >= 4 && memcmp(bytes, "\xff\xfe\0\0", 4) == 0)
        in.unit = 4;
    else if (size >= 4 && memcmp(bytes, "\0\0\xfe\xff", 4) == 0)
        in = (decoder){in.at, in.end, 4, true};
    else if (size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || (bytes[0] && !bytes[1])))
        in.unit = 2;
    else if (size >= 2 && (memcmp(bytes, "\xfe\xff", 2) == 0 || (!bytes[0] && bytes[1])))
        in = (decoder){in.at, in.end, 2, true};
    in.end -= size % in.unit;
    return in;
}

static uint32_t next_unit(decoder *in)
{
    uint32_t unit = 0;
    for (int i = 0; i < in->unit; i++)
        unit = unit << 8 | in->at[in->big_endian ? i : in->unit - 1 - i];
    in->at += in->unit;
    return unit;
}

static uint32_t next_wide(decoder *in)
{
    const uint32_t code = next_unit(in);
    const bool pair = in->unit == 2 && code >> 10 == 0xd800 >> 10 && in->at < in->end;
    return pair ? 0x10000 + ((code & 0x3ff) << 10 | (next_unit(in) & 0x3ff)) : code;
}

/* Windows-1252 is Latin-1, but for the 32 characters that hold its quotes and dashes. */
static uint32_t from_windows_1252(uint8_t byte)
{
    static const uint16_t codes[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    return byte >= 0x80 && byte < 0xa0 ? codes[byte - 0x80] : byte;
}

/* A byte that is not part of a UTF-8 character is taken for Windows-1252. */
static uint32_t next_narrow(decoder *in)
{
    const uint8_t lead = *in->at++;
    if (lead < 0xc2 || lead > 0xf4)
        return from_windows_1252(lead);
    const int followers = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    uint32_t code = lead & (0x3f >> followers);
    for (int i = 0; i < followers; i++) {
        if ((in->at[i] & 0xc0) != 0x80)
            return from_windows_1252(lead);
        code = code << 6 | (in->at[i] & 0x3f);
    }
    in->at += followers;
    return code;
}

static bool put_utf8(byte_array *out, uint32_t code, velo_error *error)
{
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    if (!velo_array_reserve(out, out->count + 4, error))
        return false;
    const int followers = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    out->items[out->count++] = (char)(leads[followers] | code >> 6 * followers);
    for (int i = followers - 1; i >= 0; i--)
        out->items[out->count++] = (char)(0x80 | (code >> 6 * i & 0x3f));
    return true;
}

/* Byte-order marks, zero-width spaces, soft hyphens and direction marks come along with pasted
 * text, and nobody could find them from an error message. */
static bool is_invisible(uint32_t code)
{
    return code == 0xfeff || code == 0x200b || code == 0x2060 || code == 0xad || code == 0x200e ||
           code == 0x200f || (code >= 0x202a && code <= 0x202e);
}

static bool convert(decoder in, byte_array *out, velo_error *error)
{
    while (in.at < in.end) {
        const uint32_t code = in.unit == 1 ? next_narrow(&in) : next_wide(&in);
        const bool ends_line = code == 0x85 || code == 0x2028 || code == 0x2029;
        if (!is_invisible(code) && !put_utf8(out, ends_line ? '\n' : code, error))
            return false;
    }
    return put_utf8(out, '\0', error);
}

static bool is_ascii(const char *bytes, size_t size)
{
    uint8_t bits = 0;
    for (size_t i = 0; i < size; i++)
        bits |= (uint8_t)bytes[i];
    return bits < 0x80;
}

bool velo_text_decode(char **bytes, size_t *size, velo_error *error)
{
    const decoder in = detect_encoding((const uint8_t *)*bytes, *size);
    if (in.unit == 1 && is_ascii(*bytes, *size))
        return true;
    byte_array out = {0};
    if (!convert(in, &out, error)) {
        free(out.items);
        return false;
    }
    free(*bytes);
    *bytes = out.items;
    *size = out.count - 1;
    return true;
}
