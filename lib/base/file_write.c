#include "base/error.h"
#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PATH_SIZE = 4200, NAME_ATTEMPTS = 1000 };

/* These return 0, or the errno of what went wrong. */

static int write_and_close(FILE *file, const void *bytes, size_t size)
{
    if (!file)
        return errno;
    const int failure = fwrite(bytes, 1, size, file) == size ? 0 : errno;
    /* A full disk may show only now, as the last bytes leave their buffer. */
    return fclose(file) != 0 && !failure ? errno : failure;
}

/* The temporary file goes in the target's folder, since renaming works only within one disk. */
static FILE *open_temporary(const char *target, char name[PATH_SIZE])
{
    const char *slash = strrchr(target, '/');
    const int folder = slash ? (int)(slash - target) + 1 : 0;
    for (int attempt = 0; attempt < NAME_ATTEMPTS; attempt++) {
        if (snprintf(name, PATH_SIZE, "%.*s.velo-%ld-%d.tmp", folder, target, (long)getpid(),
                     attempt) >= PATH_SIZE) {
            errno = ENAMETOOLONG;
            return NULL;
        }
        FILE *file = fopen(name, "wbx");
        if (file || errno != EEXIST)
            return file;
    }
    return NULL;
}

static int write_and_rename(const char *target, const struct stat *old, const void *bytes,
                            size_t size)
{
    char temporary[PATH_SIZE];
    FILE *file = open_temporary(target, temporary);
    if (!file)
        return errno;
    if (old)
        fchmod(fileno(file), old->st_mode & 0777);
    int failure = write_and_close(file, bytes, size);
    if (!failure && rename(temporary, target) != 0)
        failure = errno;
    if (failure)
        remove(temporary);
    return failure;
}

static int write_file(const char *path, const void *bytes, size_t size)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return write_and_rename(path, NULL, bytes, size);
    if (!S_ISREG(old.st_mode))
        return write_and_close(fopen(path, "wb"), bytes, size);
    if (access(path, W_OK) != 0)
        return errno;

    /* If the path is a symbolic link, it is the file behind it that is replaced. */
    char target[PATH_SIZE];
    return write_and_rename(realpath(path, target) ? target : path, &old, bytes, size);
}

bool velo_file_write(const char *path, const void *bytes, size_t size, velo_error *error)
{
    const int failure = write_file(path, bytes, size);
    return !failure ||
           velo_fail(error, VELO_ERROR_FILE, "cannot write '%s': %s", path, strerror(failure));
}
