#include "whole_file.h"
#include "../report.h"
#include "interrupt.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NAME_ATTEMPTS = 1000 };

static bool check_file(const whole_file *file, velo_error *error)
{
    if (file->failure == 0)
        return true;
    const char *reason =
        file->failure == EPIPE ? "the program that reads it has stopped" : strerror(file->failure);
    if (is_standard_output(file->path))
        return record_failure(error, "cannot write to standard output: %s", reason);
    return record_failure(error, "cannot write '%s': %s", file->path, reason);
}

static void note_failure(whole_file *file, bool failed)
{
    if (failed && file->failure == 0)
        file->failure = errno;
}

/* It goes in the target's folder, since renaming works only within one disk. If the path is a
 * symbolic link, the target is the file behind it. */
static FILE *open_temporary(whole_file *file)
{
    if (!realpath(file->path, file->target))
        snprintf(file->target, sizeof file->target, "%s", file->path);
    char folder[PATH_SIZE];
    folder_of(file->target, folder);
    for (int attempt = 0; attempt < NAME_ATTEMPTS; attempt++) {
        snprintf(file->temporary, sizeof file->temporary, "%s.velo-%d-%d.tmp", folder,
                 (int)getpid(), attempt);
        FILE *stream = fopen(file->temporary, "wbx");
        if (stream)
            remove_if_killed(file->temporary);
        if (stream || errno != EEXIST)
            return stream;
    }
    return NULL;
}

bool open_whole_file(whole_file *file, const char *path, velo_error *error)
{
    *file = (whole_file){.path = path};
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (is_standard_output(path))
        file->stream = fdopen(dup(STDOUT_FILENO), "wb");
    else if (exists && !S_ISREG(old.st_mode))
        file->stream = fopen(path, "wb");
    else if ((file->stream = open_temporary(file)) && exists)
        fchmod(fileno(file->stream), old.st_mode & 0777);
    note_failure(file, !file->stream);
    return check_file(file, error);
}

void add_to_file(whole_file *file, const void *bytes, size_t size)
{
    note_failure(file, fwrite(bytes, 1, size, file->stream) != size);
}

bool flush_file(whole_file *file, velo_error *error)
{
    note_failure(file, fflush(file->stream) != 0);
    return check_file(file, error);
}

void close_whole_file(whole_file *file, bool complete, velo_error *error)
{
    note_failure(file, fclose(file->stream) != 0);
    if (*file->temporary) {
        if (complete && file->failure == 0)
            note_failure(file, rename(file->temporary, file->target) != 0);
        if (!complete || file->failure != 0)
            remove(file->temporary);
        remove_if_killed(NULL);
    }
    if (complete)
        check_file(file, error);
}
