#include "formats/text/decode.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/text/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

enum { LONGEST_CHARACTER = 4 };

typedef struct {
    const char *name;
    size_t unit; /* the bytes in its smallest character */
} encoding;

/* These files start with an ASCII character, so a zero byte reveals UTF-16 without a BOM. */
static encoding wide_encoding_of(const char *bytes, size_t size)
{
    if (size >= 4 && memcmp(bytes, "\xff\xfe\0\0", 4) == 0)
        return (encoding){"UTF-32LE", 4};
    if (size >= 4 && memcmp(bytes, "\0\0\xfe\xff", 4) == 0)
        return (encoding){"UTF-32BE", 4};
    if (size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || (bytes[0] && !bytes[1])))
        return (encoding){"UTF-16LE", 2};
    if (size >= 2 && (memcmp(bytes, "\xfe\xff", 2) == 0 || (!bytes[0] && bytes[1])))
        return (encoding){"UTF-16BE", 2};
    return (encoding){NULL, 1};
}

static bool open_converter(const char *name, iconv_t *converter, velo_error *error)
{
    *converter = iconv_open("UTF-8", name);
    if ((intptr_t)*converter != -1)
        return true;
    return errno == ENOMEM ? velo_fail(error, VELO_ERROR_MEMORY, "out of memory")
                           : velo_fail(error, VELO_ERROR_UNSUPPORTED,
                                       "this system knows no encoding '%.60s'; try a name such as "
                                       "Shift_JIS, GBK or Windows-1251, or see 'iconv -l'",
                                       name);
}

bool velo_check_encoding(const char *name, velo_error *error)
{
    iconv_t converter;
    if (!*name) /* iconv would take an empty name to mean the locale's encoding. */
        return velo_fail(error, VELO_ERROR_INVALID, "the name of the encoding is empty");
    if (!open_converter(name, &converter, error))
        return false;
    iconv_close(converter);
    return true;
}

typedef struct {
    iconv_t converter;
    size_t unit;
    velo_bytes out;
    velo_error *error;
} conversion;

/* A character that the encoding lacks becomes U+FFFD, since it is usually only in a comment. */
static bool convert(conversion *c, char *in, size_t left)
{
    while (left >= c->unit) {
        /* The spare room is for an encoding that turns one byte into several characters. */
        if (!velo_array_reserve(&c->out, c->out.count + left + (size_t)8 * LONGEST_CHARACTER,
                                c->error))
            return false;
        char *out = c->out.items + c->out.count;
        size_t room = c->out.capacity - c->out.count;
        const bool stuck = iconv(c->converter, &in, &left, &out, &room) == (size_t)-1;
        c->out.count = (size_t)(out - c->out.items);
        if (stuck && errno != E2BIG && left >= c->unit) {
            if (!velo_bytes_add(&c->out, "\ufffd", strlen("\ufffd"), c->error))
                return false;
            in += c->unit;
            left -= c->unit;
        }
    }
    return true;
}

static size_t utf8_length(const char *bytes, size_t size)
{
    size_t length = 0;
    for (velo_character next; length < size; length += (size_t)next.length) {
        next = velo_first_character(bytes + length);
        if (!next.valid)
            break;
    }
    return length;
}

/* Text that is pasted together may be partly UTF-8, so only its stray bytes are converted. */
static bool convert_stray_bytes(conversion *c, char *in, size_t left)
{
    while (left > 0) {
        const size_t kept = utf8_length(in, left), stray = kept < left;
        if ((kept > 0 && !velo_bytes_add(&c->out, in, kept, c->error)) ||
            !convert(c, in + kept, stray))
            return false;
        in += kept + stray;
        left -= kept + stray;
    }
    return true;
}

static bool replace(char **bytes, size_t *size, encoding from, bool only_strays, velo_error *error)
{
    conversion c = {.unit = from.unit, .error = error};
    if (!open_converter(from.name, &c.converter, error))
        return false;
    const bool done = (only_strays ? convert_stray_bytes : convert)(&c, *bytes, *size) &&
                      velo_bytes_add(&c.out, "", 1, error);
    iconv_close(c.converter);
    free(done ? *bytes : c.out.items);
    if (done) {
        *bytes = c.out.items;
        *size = c.out.count - 1;
    }
    return done;
}

/* Byte-order marks, zero-width spaces, soft hyphens and direction marks come along with pasted
 * text, and nobody could find them from an error message. */
static bool is_invisible(uint32_t code)
{
    return code == 0xfeff || code == 0x200b || code == 0x2060 || code == 0xad || code == 0x200e ||
           code == 0x200f || (code >= 0x202a && code <= 0x202e);
}

/* Drops what is invisible and makes Unicode's line ends plain. It returns the new size. */
static size_t tidy(char *text, size_t size)
{
    char *out = text;
    for (const char *in = text; in < text + size;) {
        const velo_character next = velo_first_character(in);
        if (next.code == 0x85 || next.code == 0x2028 || next.code == 0x2029)
            *out++ = '\n';
        else if (!is_invisible(next.code))
            out = (char *)memmove(out, in, (size_t)next.length) + next.length;
        in += next.length;
    }
    *out = '\0';
    return (size_t)(out - text);
}

/* This is much quicker than reading characters, and large models are nearly always ASCII. */
static bool is_ascii(const char *bytes, size_t size)
{
    uint8_t bits = 0;
    for (size_t i = 0; i < size; i++)
        bits |= (uint8_t)bytes[i];
    return bits < 0x80;
}

bool velo_decode(char **bytes, size_t *size, const char *chosen, const char **assumed,
                 velo_error *error)
{
    *assumed = NULL;
    encoding from = wide_encoding_of(*bytes, *size);
    if (!from.name && is_ascii(*bytes, *size))
        return true;
    if (!from.name && utf8_length(*bytes, *size) < *size)
        *assumed = from.name = chosen ? chosen : "Windows-1252";
    if (from.name && !replace(bytes, size, from, *assumed && !chosen, error))
        return false;
    *size = tidy(*bytes, *size);
    return true;
}
