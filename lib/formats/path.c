#include "formats/path.h"

#include "base/memory.h"
#include "formats/text/words.h"

#include <stdio.h>
#include <string.h>

const char *velo_path_extension(const char *path)
{
    const char *dot = strrchr(velo_path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

void velo_path_canonical(const char *path, velo_path *canonical)
{
    if (!velo_path_resolve(path, canonical->text))
        snprintf(canonical->text, sizeof canonical->text, "%s", path);
}

/* Devices and pipes do not count: reading one might never end. */
static bool is_file(const char *path)
{
    velo_file_facts facts;
    return velo_file_examine(path, &facts) && facts.kind == VELO_FILE_ORDINARY;
}

typedef struct {
    char *name;
    bool found;
} case_search;

static void take_case_from(const char *entry, void *context)
{
    case_search *search = context;
    if (search->found || !velo_equal_any_case(entry, search->name))
        return;
    memcpy(search->name, entry, strlen(search->name));
    search->found = true;
}

/* Gives `part`, the last part of `path`, the letter case that it has on the disk. */
static bool correct_last_part(const char *path, char *part)
{
    if (velo_file_examine(path, NULL))
        return true;
    velo_path folder = {"."};
    if (part > path)
        snprintf(folder.text, sizeof folder.text, "%.*s", (int)(part - path), path);
    case_search search = {0};
    search.name = part;
    return velo_folder_list(folder.text, take_case_from, &search) && search.found;
}

/* Corrects the slashes and the letter case of a path, from `part` on. */
static bool correct_path(char *path, char *part)
{
    for (;;) {
        char *end = part + strcspn(part, "/\\");
        const bool last = *end == '\0';
        *end = '\0';
        if (end > part && !correct_last_part(path, part))
            return false;
        if (last)
            return is_file(path);
        *end = '/';
        part = end + 1;
    }
}

static bool find_in(const char *owner, const char *subfolder, const char *name, velo_path *path)
{
    const int folder = velo_path_is_absolute(name) ? 0 : (int)(velo_path_name(owner) - owner);
    const int length =
        snprintf(path->text, sizeof path->text, "%.*s%s%s", folder, owner, subfolder, name);
    if ((size_t)length >= sizeof path->text)
        return false;
    if (is_file(path->text))
        return true;
    velo_path corrected = *path;
    if (!correct_path(corrected.text, corrected.text + folder))
        return false;
    *path = corrected;
    return true;
}

bool velo_path_find(const char *owner, const char *name, velo_path *path)
{
    if (find_in(owner, "", name, path))
        return true;
    velo_path typed, found;
    if ((size_t)snprintf(typed.text, sizeof typed.text, "%s", name) >= sizeof typed.text)
        return false;
    velo_simplify(typed.text);
    if (strcmp(typed.text, name) == 0 || !find_in(owner, "", typed.text, &found))
        return false;
    *path = found;
    return true;
}

bool velo_path_search(const char *owner, const char *name, velo_path *path)
{
    static const char *const usual_folders[] = {"textures/", "../textures/", "maps/", "images/"};
    if (velo_path_find(owner, name, path))
        return true;
    if (strlen(name) >= sizeof path->text)
        return false;

    const char *tail = name;
    for (const char *slash; (slash = strpbrk(tail, "/\\")) != NULL;) {
        tail = slash + strspn(slash, "/\\");
        if (velo_path_find(owner, tail, path))
            return true;
    }
    for (size_t i = 0; i < VELO_COUNT(usual_folders); i++)
        if (find_in(owner, usual_folders[i], tail, path))
            return true;
    velo_path_find(owner, name, path);
    return false;
}
