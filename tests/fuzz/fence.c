/* Keeps whatever an input names inside the temporary folder, and its memory small. The linker's
 * --wrap sends the library's calls here, as in support/allocations.c. */
#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <velo/error.h>

#define REAL(name) __asm__("__real_" #name)
#define WRAP(name) __asm__("__wrap_" #name)

typedef bool path_finder(const char *owner, const char *name, velo_path *path);
typedef char *file_reader(const char *path, size_t limit, size_t *size, velo_error *error);

path_finder real_find REAL(velo_path_find), fenced_find WRAP(velo_path_find);
path_finder real_search REAL(velo_path_search), fenced_search WRAP(velo_path_search);
file_reader real_read REAL(velo_file_read), fenced_read WRAP(velo_file_read);
void *real_calloc(size_t count, size_t size) REAL(calloc);
void *fenced_calloc(size_t count, size_t size) WRAP(calloc);
void *real_realloc(void *memory, size_t size) REAL(realloc);
void *fenced_realloc(void *memory, size_t size) WRAP(realloc);

/* A path from the root becomes one of another machine, and no path climbs out of the folder. */
static bool find_inside(path_finder *find, const char *owner, const char *name, velo_path *path)
{
    char tame[2 * sizeof path->text]; /* so that a name that is too long stays too long */
    snprintf(tame, sizeof tame, "%s", name);
    if (tame[0] == '/')
        tame[0] = '\\';
    int climbs = 0;
    for (char *dots = strstr(tame, ".."); dots; dots = strstr(dots + 1, ".."))
        if (++climbs > FUZZ_DEPTH)
            dots[0] = '_';
    return find(owner, tame, path);
}

bool fenced_find(const char *owner, const char *name, velo_path *path)
{
    return find_inside(real_find, owner, name, path);
}

bool fenced_search(const char *owner, const char *name, velo_path *path)
{
    return find_inside(real_search, owner, name, path);
}

/* If a reader ever gets a path by another way, the run ends before the file is opened. */
char *fenced_read(const char *path, size_t limit, size_t *size, velo_error *error)
{
    velo_path canonical;
    const size_t length = strlen(fuzz_folder());
    insist(realpath(path, canonical.text) && strncmp(canonical.text, fuzz_folder(), length) == 0 &&
               canonical.text[length] == '/',
           "a reader was about to open a file outside the temporary folder");
    return real_read(path, limit, size, error);
}

/* "sphere segments=4096" is valid, but would take the time of a million other inputs. Here it runs
 * out of memory, which must be survived too. */
static size_t largest_block = SIZE_MAX;

void fuzz_ration_memory(bool rationed)
{
    largest_block = rationed ? 1 << 20 : SIZE_MAX;
}

void *fenced_calloc(size_t count, size_t size)
{
    return size && count > largest_block / size ? NULL : real_calloc(count, size);
}

void *fenced_realloc(void *memory, size_t size)
{
    return size > largest_block ? NULL : real_realloc(memory, size);
}
