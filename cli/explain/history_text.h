/* A pixel's history in words, for the terminal and for the lab. */
#ifndef CLI_EXPLAIN_HISTORY_TEXT_H
#define CLI_EXPLAIN_HISTORY_TEXT_H

#include <velo/velo.h>

typedef enum { LINE_HEADING, LINE_PLAIN, LINE_QUIET, LINE_WON, LINE_LOST } line_style;

/* `indent` counts levels. The text lasts for the call only. */
typedef void (*line_sink)(line_style style, int indent, const char *text, void *context);

void tell_history(const velo_pixel_history *history, line_sink sink, void *context);

#endif
