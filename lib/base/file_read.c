#include "base/error.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/system/system.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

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

/* The size of a pipe is not known in advance, so this reads until the end of the file. */
static bool read_all(FILE *file, const char *path, size_t expected, size_t limit, byte_array *bytes,
                     velo_error *error)
{
    /* One spare byte lets fread notice the end, and one holds the terminating zero. */
    size_t wanted = expected + 2;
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

static bool check_file(const char *path, size_t limit, velo_file_facts *facts, velo_error *error)
{
    if (!velo_file_examine(path, facts))
        return cannot_read(path, strerror(errno), error);
    if (facts->kind == VELO_FILE_FOLDER)
        return cannot_read(path, "it is a folder", error);
    return facts->size <= limit || too_long(path, limit, error);
}

char *velo_file_read(const char *path, size_t limit, size_t *size, velo_error *error)
{
    velo_file_facts facts;
    if (!check_file(path, limit, &facts, error))
        return NULL;
    FILE *file = velo_file_open(path, "rb");
    if (!file) {
        cannot_read(path, strerror(errno), error);
        return NULL;
    }
    byte_array bytes = {0};
    const bool done = read_all(file, path, (size_t)facts.size, limit, &bytes, error);
    fclose(file);
    if (!done) {
        free(bytes.items);
        return NULL;
    }
    *size = bytes.count;
    return bytes.items;
}
