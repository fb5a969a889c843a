/* Explanations of a pixel or a point: in words, for the terminal and the lab, or as JSON. */
#ifndef CLI_EXPLAIN_EXPLAIN_H
#define CLI_EXPLAIN_EXPLAIN_H

#include <velo/velo.h>

typedef enum { LINE_HEADING, LINE_PLAIN, LINE_QUIET, LINE_WON, LINE_LOST } line_style;

/* `indent` counts levels. The text lasts for the call only. */
typedef void (*line_sink)(line_style style, int indent, const char *text, void *context);

void tell_history(const velo_pixel_history *history, line_sink sink, void *context);
void tell_point(const velo_point_history *history, line_sink sink, void *context);

/* Each prints one object, on one line of standard output. */
void print_pixel_json(const velo_pixel_history *history);
void print_point_json(const velo_point_history *history);

#endif
