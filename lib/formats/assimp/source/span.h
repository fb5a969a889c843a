/* Pieces of a file that is in memory. */
#ifndef VELO_FORMATS_ASSIMP_SPAN_H
#define VELO_FORMATS_ASSIMP_SPAN_H

#include "base/memory.h"
#include "formats/binary.h"

#include <string.h>

/* A view of bytes that are owned elsewhere, and have no terminating zero. */
typedef struct {
    char *start;
    size_t length;
} velo_span;

/* The arguments for "%.*s". A name is cut to a length that suits a message or a key. */
#define VELO_SPAN(span) (int)((span).length < 200 ? (span).length : 200), (span).start

static inline bool velo_span_is(velo_span span, const char *text)
{
    return span.length == strlen(text) && (!*text || memcmp(span.start, text, span.length) == 0);
}

/* A file that is being written in memory, with a zero after it. Start from {0}. */
typedef VELO_ARRAY(char) velo_bytes;

static inline bool velo_bytes_add(velo_bytes *bytes, const char *more, size_t size,
                                  velo_error *error)
{
    if (!velo_array_reserve(bytes, bytes->count + size + 1, error))
        return false;
    if (size > 0)
        memcpy(bytes->items + bytes->count, more, size);
    bytes->count += size;
    bytes->items[bytes->count] = '\0';
    return true;
}

#endif
