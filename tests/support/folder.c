#include "support/folder.h"

#include "base/file.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct temp_folder {
    char *path;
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
    const char *parent = getenv("TMPDIR");
    folder->path = join(folder, parent && *parent ? parent : "/tmp", "velo-test-XXXXXX");
    assert_that(mkdtemp(folder->path), "cannot make '%s'", folder->path);
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int folder_tear_down(void **state)
{
    temp_folder *folder = *state;
    const int result = nftw(folder->path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    for (size_t i = 0; i < folder->owned.count; i++)
        free(folder->owned.items[i]);
    free(folder->owned.items);
    free(folder);
    return result;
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
        mkdir(path, 0700);
        *slash = '/';
    }
    FILE *file = fopen(path, "wb");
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
    return access(folder_path(folder, name), F_OK) == 0;
}

int folder_count(temp_folder *folder)
{
    DIR *listing = opendir(folder->path);
    assert_that(listing, "cannot list '%s'", folder->path);
    int count = 0;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    closedir(listing);
    return count;
}
