/* DirectX files. The text and binary forms encode the same tokens. */
#include "formats/assimp/source/source.h"
#include "formats/text/words.h"

enum { HEADER_SIZE = 16 };

typedef enum { END, OPEN, CLOSE, NAME, NUMBER, OTHER } token_kind;

typedef struct {
    token_kind kind;
    velo_span name;
    uint64_t number; /* which means something only where a count is due */
} token;

typedef struct {
    char *at, *end;
    bool binary;
    size_t float_size;
    uint64_t list_left; /* numbers that remain of a binary list */
    size_t list_item_size;
} scanner;

static token next_in_text(scanner *s)
{
    char *start = s->at + strspn(s->at, " \t\r\n,;");
    if (*start == '#' || strncmp(start, "//", 2) == 0) {
        s->at = start + strcspn(start, "\r\n");
        return (token){.kind = OTHER};
    }
    if (*start == '"') {
        s->at = start + 1 + strcspn(start + 1, "\"\n");
        s->at += *s->at == '"';
        return (token){.kind = OTHER};
    }
    if (*start == '{' || *start == '}') {
        s->at = start + 1;
        return (token){.kind = *start == '{' ? OPEN : CLOSE};
    }
    s->at = start + strcspn(start, " \t\r\n,;{}");
    if (velo_is_digit(*start) || *start == '-' || *start == '.')
        return (token){.kind = NUMBER, .number = strtoull(start, NULL, 10)};
    return (token){.kind = *start ? NAME : END, .name = {start, (size_t)(s->at - start)}};
}

/* Past the end of the file it gives fewer bytes. */
static velo_span take_bytes(scanner *s, uint64_t count)
{
    const size_t left = (size_t)(s->end - s->at);
    const velo_span taken = {s->at, count < left ? (size_t)count : left};
    s->at += taken.length;
    return taken;
}

static uint64_t take_integer(scanner *s, size_t size)
{
    const velo_span bytes = take_bytes(s, size);
    return velo_little_endian(bytes.start, bytes.length);
}

static token next_in_binary(scanner *s)
{
    enum {
        X_NAME = 1,
        X_STRING,
        X_INTEGER,
        X_GUID = 5,
        X_INTEGERS,
        X_FLOATS,
        X_OPEN = 10,
        X_CLOSE
    };
    if (s->at == s->end)
        return (token){.kind = END};
    if (s->list_left > 0) {
        s->list_left--;
        return (token){.kind = NUMBER, .number = take_integer(s, s->list_item_size)};
    }
    const uint64_t code = take_integer(s, 2);
    if (code == X_NAME || code == X_STRING)
        return (token){.kind = code == X_NAME ? NAME : OTHER,
                       .name = take_bytes(s, take_integer(s, 4))};
    if (code == X_GUID)
        take_bytes(s, 16);
    if (code == X_INTEGER || code == X_INTEGERS || code == X_FLOATS) {
        s->list_left = code == X_INTEGER ? 1 : take_integer(s, 4);
        s->list_item_size = code == X_FLOATS ? s->float_size : 4;
    }
    return (token){.kind = code == X_OPEN ? OPEN : code == X_CLOSE ? CLOSE : OTHER};
}

static token next_token(scanner *s)
{
    token next;
    do
        next = s->binary ? next_in_binary(s) : next_in_text(s);
    while (next.kind == OTHER);
    return next;
}

/* A mesh has a count of vertices, three numbers for each, and a count of faces. Assimp fills that
 * much memory before it reads them. The scanner is a copy, so this only looks ahead. */
static bool check_mesh(const velo_source *source, scanner s)
{
    token next = next_token(&s);
    if (next.kind != OPEN)
        next = next_token(&s); /* The mesh has a name. */
    if (next.kind != OPEN || (next = next_token(&s)).kind != NUMBER)
        return true;
    if (!velo_source_check_count(source, next.number))
        return false;
    for (uint64_t due = 3 * next.number + 1; due > 0 && next.kind == NUMBER; due--)
        next = next_token(&s);
    return next.kind != NUMBER || velo_source_check_count(source, next.number);
}

bool velo_prepare_directx(velo_source *source)
{
    char *bytes = source->bytes.items;
    if (source->bytes.count < HEADER_SIZE)
        return velo_source_cut_short(source);
    scanner s = {.at = bytes + HEADER_SIZE,
                 .end = bytes + source->bytes.count,
                 .binary = strncmp(bytes + 8, "bin ", 4) == 0,
                 .float_size = strncmp(bytes + 12, "0064", 4) == 0 ? 8 : 4};
    if (!s.binary && strncmp(bytes + 8, "txt ", 4) != 0)
        return true; /* It is compressed. */

    int64_t depth = 0;
    for (token next; (next = next_token(&s)).kind != END;) {
        depth += (next.kind == OPEN) - (next.kind == CLOSE);
        const bool is_mesh =
            velo_span_is(next.name, "Mesh") || velo_span_is(next.name, "MeshNormals");
        if (is_mesh && !check_mesh(source, s))
            return false;
    }
    return depth <= 0 || velo_source_cut_short(source);
}
