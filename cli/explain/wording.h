/* The words and numbers that explanations are made of. */
#ifndef CLI_EXPLAIN_WORDING_H
#define CLI_EXPLAIN_WORDING_H

#include "common/report.h"
#include "explain/history_text.h"

typedef struct {
    line_sink sink;
    void *context;
} teller;

typedef struct {
    char text[400];
} phrase;

FORMAT_AS_PRINTF(4)
void say(const teller *t, line_style style, int indent, const char *format, ...);

/* Such as "box in pool (line 39)". */
phrase full_name(const velo_node *node);

/* The same, but a name of its own is enough. */
phrase short_name(const velo_node *node);

/* Such as "#2 water". */
phrase fragment_name(const velo_sight *sight, const velo_fragment_history *fragment);

/* Red, green and blue, in linear light. */
phrase light_text(velo_color color);

/* As a scene file would give it: "#rrggbb", in sRGB. */
phrase paint_text(velo_color color);

static inline const char *backdrop_name(const velo_sight *sight)
{
    return sight->sky ? "the sky" : "the background";
}

static inline bool adds_color(const velo_fragment_history *fragment)
{
    return fragment->fate == VELO_FATE_SHOWN || fragment->fate == VELO_FATE_BLENDED;
}

static inline bool has_rival(const velo_fragment_history *fragment)
{
    return fragment->fate >= VELO_FATE_HIDDEN && fragment->fate <= VELO_FATE_PAINTED_OVER;
}

/* As scene files spell them, in the order of their enums. */
extern const char *const filter_words[], *const shading_words[], *const light_words[];

#endif
