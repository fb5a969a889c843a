#include "base/error.h"
#include "base/file.h"
#include "base/system/system.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* These return 0, or the errno of what went wrong. */

static int write_and_close(FILE *file, const void *bytes, size_t size)
{
    if (!file)
        return errno;
    const int failure = fwrite(bytes, 1, size, file) == size ? 0 : errno;
    /* A full disk may show only now, as the last bytes leave their buffer. */
    return fclose(file) != 0 && !failure ? errno : failure;
}

static int write_and_rename(const char *path, const void *bytes, size_t size)
{
    char target[VELO_PATH_SIZE], temporary[VELO_PATH_SIZE];
    FILE *file = velo_file_create_temporary(path, target, temporary);
    if (!file)
        return errno;
    int failure = write_and_close(file, bytes, size);
    if (!failure && !velo_file_rename(temporary, target))
        failure = errno;
    if (failure)
        velo_file_remove(temporary);
    return failure;
}

static int write_file(const char *path, const void *bytes, size_t size)
{
    velo_file_facts old;
    const bool exists = velo_file_examine(path, &old);
    if (exists && old.kind == VELO_FILE_FOLDER)
        return EISDIR;
    if (exists && old.kind == VELO_FILE_SPECIAL)
        return write_and_close(velo_file_open(path, "wb"), bytes, size);
    if (exists && !velo_file_is_writable(path))
        return errno;
    return write_and_rename(path, bytes, size);
}

bool velo_file_write(const char *path, const void *bytes, size_t size, velo_error *error)
{
    const int failure = write_file(path, bytes, size);
    return !failure ||
           velo_fail(error, VELO_ERROR_FILE, "cannot write '%s': %s", path, strerror(failure));
}
