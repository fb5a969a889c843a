/* Finding the file that another file names, though it was written on another machine. */
#ifndef VELO_FORMATS_PATH_H
#define VELO_FORMATS_PATH_H

#include "base/system/system.h"

typedef struct {
    char text[VELO_PATH_SIZE];
} velo_path;

/* Looks for `name` from the folder of the file `owner`, or from the current folder if that is "".
 * Backslashes, wrong letter case and typesetting are forgiven. If there is no such file it returns
 * false, and `path` is where the file should have been. */
bool velo_path_find(const char *owner, const char *name, velo_path *path);

/* The same, but if the file is not there, the folders at the start of its name are dropped one by
 * one, and at last it is looked for in the folders where textures are usually kept. */
bool velo_path_search(const char *owner, const char *name, velo_path *path);

/* One spelling for all the paths that lead to a file. */
void velo_path_canonical(const char *path, velo_path *canonical);

/* The end of the name from its last dot on, or "". */
const char *velo_path_extension(const char *path);

#endif
