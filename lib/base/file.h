/* Reading whole files. Paths are UTF-8. */
#ifndef VELO_BASE_FILE_H
#define VELO_BASE_FILE_H

#include <velo/error.h>

/* Returns the bytes of a file of at most `limit` bytes, with a zero after them, to be freed. */
char *velo_file_read(const char *path, size_t limit, size_t *size, velo_error *error);

#endif
