#include "support/folder.h"

#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

struct temp_folder {
    char path[VELO_PATH_SIZE + 64];
    char before[VELO_PATH_SIZE]; /* the current folder to go back to, or empty */
    VELO_ARRAY(char *) owned;
};

static char *own(temp_folder *folder, char *text)
{
    assert_that(text && velo_array_push(&folder->owned, text, NULL), "out of memory");
    return text;
}

static char *join(temp_folder *folder, const char *parent, const char *name)
{
    const size_t size = strlen(parent) + strlen(name) + 2;
    char *path = own(folder, malloc(size));
    snprintf(path, size, "%s/%s", parent, name);
    return path;
}

int folder_set_up(void **state)
{
    temp_folder *folder = calloc(1, sizeof *folder);
    assert_that(folder, "out of memory");
    *state = folder;
    char parent[VELO_PATH_SIZE];
    find_temporary_folder(parent);
    for (int attempt = 0;; attempt++) {
        snprintf(folder->path, sizeof folder->path, "%s/velo-test \xc3\xa9\xd0\xb6-%ld-%d", parent,
                 (long)getpid(), attempt);
        if (velo_folder_make(folder->path))
            return 0;
        assert_that(errno == EEXIST, "cannot make '%s'", folder->path);
    }
}

static void remove_inside(const char *name, void *parent)
{
    char path[2 * VELO_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", (const char *)parent, name);
    if (remove_entry(path))
        return;
    velo_folder_list(path, remove_inside, path);
    remove_entry(path);
}

int folder_tear_down(void **state)
{
    temp_folder *folder = *state;
    if (*folder->before)
        velo_folder_enter(folder->before);
    velo_folder_list(folder->path, remove_inside, folder->path);
    const int result = remove_entry(folder->path) ? 0 : -1;
    for (size_t i = 0; i < folder->owned.count; i++)
        free(folder->owned.items[i]);
    free(folder->owned.items);
    free(folder);
    return result;
}

void folder_enter(temp_folder *folder)
{
    assert_that(velo_path_resolve(".", folder->before) && velo_folder_enter(folder->path),
                "cannot enter '%s'", folder->path);
}

const char *folder_path(temp_folder *folder, const char *name)
{
    return join(folder, folder->path, name);
}

const char *folder_write(temp_folder *folder, const char *name, const char *text)
{
    return folder_write_bytes(folder, name, text, strlen(text));
}

const char *folder_write_bytes(temp_folder *folder, const char *name, const void *bytes,
                               size_t size)
{
    char *path = join(folder, folder->path, name);
    for (char *slash = path + strlen(folder->path); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        velo_folder_make(path);
        *slash = '/';
    }
    FILE *file = velo_file_open(path, "wb");
    assert_that(file, "cannot open '%s'", path);
    const bool written = fwrite(bytes, 1, size, file) == size;
    assert_that(fclose(file) == 0 && written, "cannot write '%s'", path);
    return path;
}

const char *folder_read(temp_folder *folder, const char *name, size_t *size)
{
    velo_error error = {0};
    size_t ignored = 0;
    char *bytes =
        velo_file_read(folder_path(folder, name), 1 << 28, size ? size : &ignored, &error);
    assert_ok(&error);
    return own(folder, bytes);
}

bool folder_has(temp_folder *folder, const char *name)
{
    return velo_file_examine(folder_path(folder, name), NULL);
}

static void count_entry(const char *name, void *count)
{
    (void)name;
    ++*(int *)count;
}

int folder_count(temp_folder *folder)
{
    int count = 0;
    assert_that(velo_folder_list(folder->path, count_entry, &count), "cannot list '%s'",
                folder->path);
    return count;
}
