#include "whole_file.h"
#include "../report.h"
#include "../terminal.h"
#include "interrupt.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static bool check_file(const whole_file *file, velo_error *error)
{
    if (file->failure == 0)
        return true;
    const char *reason = means_closed_pipe(file->failure) && !*file->temporary
                             ? "the program that reads it has stopped"
                             : strerror(file->failure);
    if (is_standard_output(file->path))
        return record_failure(error, "cannot write to standard output: %s", reason);
    return record_failure(error, "cannot write '%s': %s", file->path, reason);
}

static void note_failure(whole_file *file, bool failed)
{
    if (failed && file->failure == 0)
        file->failure = errno;
}

bool open_whole_file(whole_file *file, const char *path, velo_error *error)
{
    *file = (whole_file){.path = path};
    velo_file_facts old;
    if (is_standard_output(path))
        file->stream = fdopen(dup(STDOUT_FILENO), "wb");
    else if (velo_file_examine(path, &old) && old.kind != VELO_FILE_ORDINARY)
        file->stream = velo_file_open(path, "wb");
    else if ((file->stream = velo_file_create_temporary(path, file->target, file->temporary)))
        remove_if_killed(file->temporary);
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
            note_failure(file, !velo_file_rename(file->temporary, file->target));
        if (!complete || file->failure != 0)
            velo_file_remove(file->temporary);
        remove_if_killed(NULL);
    }
    if (complete)
        check_file(file, error);
}
