/* What tests need of the operating system, beyond base/system/system.h. Each platform has a file of
 * its own. Where one lacks a thing, asking for it skips the test, and that file gives the reason.
 */
#ifndef TESTS_SUPPORT_PLATFORM_H
#define TESTS_SUPPORT_PLATFORM_H

#include "base/system/system.h"
#include "support/check.h"

#include <sys/types.h>

/* ---- Files ---- */

void find_temporary_folder(char path[VELO_PATH_SIZE]);

/* Removes a file, a link or an empty folder. */
bool remove_entry(const char *path);

/* An empty file for reading and writing, which is gone once it is closed. */
FILE *open_scratch_file(void);

/* Makes a file that long, without writing to it. */
void lengthen_file(const char *path, int64_t size);

void make_hard_link(const char *target, const char *path);
void make_symbolic_link(const char *target, const char *path);
void make_named_pipe(const char *path);

/* A path that leads to a descriptor of whichever program uses it. It is a link, made at `link`, so
 * that a faulty velo that runs as root replaces that link and not the system's /dev/stdout. */
const char *path_to_descriptor(int descriptor, const char *link);

/* Stands in for a full disk: this process cannot write more to one file. 0 lifts the limit. */
void limit_file_size(size_t bytes);

/* ---- Programs ---- */

typedef struct {
    const char *words[16]; /* the program, and its arguments */
    size_t file_limit;     /* the most bytes that it may write to a file, or 0 for no limit */
    bool no_stdout;        /* gives it a standard output that cannot be written */
    int input;             /* a file descriptor for its standard input, or 0 for the test's own */
} invocation;

/* `out` and `err` are open file descriptors. */
pid_t start_program_in(const char *folder, invocation how, int out, int err);

/* 128 and the signal's number, if one ended it. */
int wait_for_status(pid_t program);

/* The end for reading, then the end for writing. A program gets only those that it is given. */
void make_pipe(int ends[2]);

/* NULL removes the variable. */
void set_variable(const char *name, const char *value);

#endif
