/* A point's way to the picture, in words and matrices. */
#ifndef CLI_EXPLAIN_POINT_TEXT_H
#define CLI_EXPLAIN_POINT_TEXT_H

#include "explain/history_text.h"

void tell_point(const velo_point_history *history, line_sink sink, void *context);

#endif
