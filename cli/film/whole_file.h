/* A file that is written bit by bit under a temporary name, and gets its own only when it is
 * complete. A device, a pipe and "-", which is standard output, are written directly. */
#ifndef CLI_FILM_WHOLE_FILE_H
#define CLI_FILM_WHOLE_FILE_H

#include "../output.h"

#include <stdio.h>
#include <velo/velo.h>

typedef struct {
    const char *path;
    FILE *stream;
    char target[PATH_SIZE], temporary[PATH_SIZE]; /* empty if it is written directly */
    int failure;                                  /* the first errno, or 0 */
} whole_file;

bool open_whole_file(whole_file *file, const char *path, velo_error *error);

/* A failure is kept, for the next flush or the close to tell. */
void add_to_file(whole_file *file, const void *bytes, size_t size);
bool flush_file(whole_file *file, velo_error *error);

/* Unless it is complete, it is removed, and any older file of its name stays. */
void close_whole_file(whole_file *file, bool complete, velo_error *error);

#endif
