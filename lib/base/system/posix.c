/* system.h on Linux, macOS and other POSIX systems. */

/* NOLINTBEGIN(bugprone-reserved-identifier): without these, only strict POSIX is declared. */
#define _GNU_SOURCE
#define _DARWIN_C_SOURCE
/* NOLINTEND(bugprone-reserved-identifier) */
#include "system.h"

#include <dirent.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

const char *velo_path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool velo_path_is_absolute(const char *path)
{
    return path[0] == '/';
}

bool velo_path_resolve(const char *path, char resolved[VELO_PATH_SIZE])
{
    return realpath(path, resolved) != NULL;
}

bool velo_file_examine(const char *path, velo_file_facts *facts)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    if (facts)
        *facts = (velo_file_facts){
            .kind = S_ISREG(status.st_mode)   ? VELO_FILE_ORDINARY
                    : S_ISDIR(status.st_mode) ? VELO_FILE_FOLDER
                                              : VELO_FILE_SPECIAL,
            .size = (uint64_t)status.st_size,
            .disk = (uint64_t)status.st_dev,
            .number = (uint64_t)status.st_ino,
            .changed = (uint64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec,
        };
    return true;
}

bool velo_file_is_writable(const char *path)
{
    velo_file_facts facts;
    return velo_file_examine(path, &facts) &&
           access(path, facts.kind == VELO_FILE_FOLDER ? W_OK | X_OK : W_OK) == 0;
}

FILE *velo_file_open(const char *path, const char *mode)
{
    return fopen(path, mode);
}

FILE *velo_file_create(const char *path, const char *like)
{
    FILE *file = fopen(path, "wbx");
    struct stat model;
    if (file && stat(like, &model) == 0)
        fchmod(fileno(file), model.st_mode & 0777);
    return file;
}

bool velo_file_rename(const char *path, const char *new_path)
{
    return rename(path, new_path) == 0;
}

bool velo_file_remove(const char *path)
{
    return unlink(path) == 0;
}

bool velo_folder_make(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool velo_folder_enter(const char *path)
{
    return chdir(path) == 0;
}

bool velo_folder_list(const char *path, void (*visit)(const char *name, void *context),
                      void *context)
{
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            visit(entry->d_name, context);
    closedir(folder);
    return true;
}

int velo_processor_count(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
#ifdef _SC_NPROCESSORS_ONLN
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    if (online > 1)
        return (int)online;
#endif
    return 1;
}
