/* One interface to the operating system, implemented by posix.c or windows.c. It needs nothing else
 * of velo, so the command and the examples link a copy of their own.
 *
 * Paths are UTF-8. A function that fails returns false or NULL, and leaves the reason in errno. */
#ifndef VELO_SYSTEM_H
#define VELO_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <time.h>

/* ---- Paths ---- */

enum { VELO_PATH_SIZE = 4096 };

/* The last component of a path. On Windows, a backslash or a drive also ends a component. */
const char *velo_path_name(const char *path);

/* Whether it starts from a root or a drive, so that no folder can be put before it. */
bool velo_path_is_absolute(const char *path);

/* The absolute path of something that exists, with links followed. */
bool velo_path_resolve(const char *path, char resolved[VELO_PATH_SIZE]);

/* Follows symbolic links to the file that a write to `path` would reach. It need not exist yet. */
bool velo_path_follow(const char *path, char end[VELO_PATH_SIZE]);

/* Whether it leads to a file descriptor, as /dev/stdout, /dev/fd/3 and links to them do. */
bool velo_path_is_descriptor(const char *path);

/* ---- Files ---- */

typedef enum {
    VELO_FILE_UNKNOWN, /* the value of a zeroed struct */
    VELO_FILE_ORDINARY,
    VELO_FILE_FOLDER,
    VELO_FILE_SPECIAL, /* a device or a pipe */
} velo_file_kind;

typedef struct {
    velo_file_kind kind;
    uint64_t size;
    uint64_t disk, number; /* device and inode: all names of an ordinary file share them */
    uint64_t changed;      /* when it was last written, in the system's own finest unit */
} velo_file_facts;

/* As stat: follows links, and never waits for a pipe. `facts` may be NULL, to test existence. */
bool velo_file_examine(const char *path, velo_file_facts *facts);

/* For a folder, whether files may be made in it. */
bool velo_file_is_writable(const char *path);

/* As fopen. /dev/stdin and /dev/stdout are understood on every system. */
FILE *velo_file_open(const char *path, const char *mode);

/* Opens a descriptor, a device or a pipe for writing, and keeps what has been written to it. A path
 * of NULL is standard output. */
FILE *velo_file_open_in_place(const char *path);

/* Opens a new file for writing, or fails with EEXIST. If there is a file at `like`, the new one
 * gets its owner, group and permissions, as far as the system has such and allows it. */
FILE *velo_file_create(const char *path, const char *like);

/* Waits until all that has been flushed is on the disk. */
bool velo_file_sync(FILE *file);

/* Any file that has the new name is replaced. */
bool velo_file_rename(const char *path, const char *new_path);

/* A signal's handler may call this. */
bool velo_file_remove(const char *path);

/* ---- Outputs ---- */

/* A file that is written under a temporary name and gets its own only when it is complete, so that
 * a failure never damages an older one. A descriptor, a device or a pipe is written directly. */
typedef struct {
    FILE *stream;
    char target[VELO_PATH_SIZE], temporary[VELO_PATH_SIZE]; /* empty if it is written directly */
    int failure;                                            /* the first errno, or 0 */
} velo_output;

/* A path of NULL is standard output. An output that has opened must be closed. */
bool velo_output_open(velo_output *output, const char *path);

/* A failure is kept, for the next flush or the close to report. */
void velo_output_write(velo_output *output, const void *bytes, size_t size);
bool velo_output_flush(velo_output *output);

/* Closes the output. If it is not `complete`, it is removed, and any older file is kept. */
bool velo_output_close(velo_output *output, bool complete);

/* ---- Folders ---- */

bool velo_folder_make(const char *path);

/* Makes it the current folder. */
bool velo_folder_enter(const char *path);

/* Calls `visit` with each name in it but "." and "..", in no particular order. */
bool velo_folder_list(const char *path, void (*visit)(const char *name, void *context),
                      void *context);

/* ---- Processors ---- */

/* The number of processors that this program may use, which is at least 1. */
int velo_processor_count(void);

/* A clock that only goes forward, for measuring how long things take. */
static inline double velo_now_ms(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

#endif
