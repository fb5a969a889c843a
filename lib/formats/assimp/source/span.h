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

#endif
