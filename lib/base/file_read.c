#include "base/error.h"
#include "base/file.h"
#include "base/memory.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

typedef VELO_ARRAY(char) byte_array;

static bool cannot_read(const char *path, const char *reason, velo_error *error)
{
    return velo_fail(error, VELO_ERROR_FILE, "cannot read '%s': %s", path, reason);
}

static bool too_long(const char *path, size_t limit, velo_error *error)
{
    return velo_fail(error, VELO_ERROR_LIMIT,
                     "'%s' is longer than the limit of %zu MB; split or simplify it", path,
                     limit / 1000000);
}

/* A pipe has no size to ask for, so this reads to the end however long that is. */
static bool read_all(FILE *file, const char *path, size_t limit, byte_array *bytes,
                     velo_error *error)
{
    struct stat status;
    if (fstat(fileno(file), &status) != 0)
        return cannot_read(path, strerror(errno), error);
    if (S_ISDIR(status.st_mode))
        return cannot_read(path, "it is a folder", error);
    if ((uintmax_t)status.st_size > limit)
        return too_long(path, limit, error);

    /* One spare byte lets fread notice the end, and one holds the zero. */
    size_t wanted = (size_t)status.st_size + 2;
    do {
        if (!velo_array_reserve(bytes, wanted, error))
            return false;
        bytes->count += fread(bytes->items + bytes->count, 1, wanted - 1 - bytes->count, file);
        if (ferror(file))
            return cannot_read(path, strerror(errno), error);
        if (bytes->count > limit)
            return too_long(path, limit, error);
        wanted += 1 << 20;
    } while (!feof(file));
    bytes->items[bytes->count] = '\0';
    return true;
}

char *velo_file_read(const char *path, size_t limit, size_t *size, velo_error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        cannot_read(path, strerror(errno), error);
        return NULL;
    }
    byte_array bytes = {0};
    const bool done = read_all(file, path, limit, &bytes, error);
    fclose(file);
    if (!done) {
        free(bytes.items);
        return NULL;
    }
    *size = bytes.count;
    return bytes.items;
}
