/* The output of a film that is one growing file: how it meets "-", Ctrl-C and the messages. */
#ifndef CLI_FILM_STREAM_H
#define CLI_FILM_STREAM_H

#include "film/format.h"

bool open_stream(const film_plan *plan, velo_error *error);

/* Passes on what has been written, so that a reader gets each frame and a failure shows early. */
bool flush_stream(const film_plan *plan, velo_error *error);

void close_stream(const film_plan *plan, bool complete, velo_error *error);

#endif
