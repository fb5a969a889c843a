/* Explanations for programs. Each prints one JSON object, on one line of standard output. */
#ifndef CLI_EXPLAIN_HISTORY_JSON_H
#define CLI_EXPLAIN_HISTORY_JSON_H

#include <velo/velo.h>

void print_pixel_json(const velo_pixel_history *history);
void print_point_json(const velo_point_history *history);

#endif
