/* The part of system.h that is the same on every system. */
#include "system.h"

#include <errno.h>
#include <unistd.h>

enum { NAME_ATTEMPTS = 1000 };

/* Takes the length that snprintf returned. */
static bool fits(int length)
{
    if (length >= VELO_PATH_SIZE)
        errno = ENAMETOOLONG;
    return length < VELO_PATH_SIZE;
}

/* It goes in the target's folder, since renaming works only within one disk. */
FILE *velo_file_create_temporary(const char *path, char target[VELO_PATH_SIZE],
                                 char temporary[VELO_PATH_SIZE])
{
    if (!velo_path_resolve(path, target) && !fits(snprintf(target, VELO_PATH_SIZE, "%s", path)))
        return NULL;
    const int folder = (int)(velo_path_name(target) - target);
    for (int attempt = 0; attempt < NAME_ATTEMPTS; attempt++) {
        if (!fits(snprintf(temporary, VELO_PATH_SIZE, "%.*s.velo-%ld-%d.tmp", folder, target,
                           (long)getpid(), attempt)))
            return NULL;
        FILE *file = velo_file_create(temporary, target);
        if (file || errno != EEXIST)
            return file;
    }
    return NULL;
}
