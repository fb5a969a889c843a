/* Finding the material libraries that an OBJ file names. */
#include "formats/obj/mtl.h"
#include "formats/path.h"
#include "formats/text/words.h"

#include <stdio.h>

typedef struct {
    const char *path; /* of the OBJ file */
    velo_mtl *mtl;
    velo_names missing; /* each gets one warning */
    velo_error *error;
} library_finder;

static bool read_library(library_finder *finder, const char *path)
{
    if (velo_mtl_read(finder->mtl, path, finder->error))
        return true;
    finder->mtl->incomplete = true;
    return velo_forgive(finder->error, "its materials are shown white");
}

/* A model that has been renamed still names its old library, which was renamed along with it. */
static bool find_namesake(const char *obj_path, velo_path *path)
{
    velo_path name;
    const char *stem = velo_path_name(obj_path);
    snprintf(name.text, sizeof name.text, "%.*s.mtl", (int)(velo_path_extension(stem) - stem),
             stem);
    return velo_path_find(obj_path, name.text, path);
}

static bool read_named_library(library_finder *finder, const char *name)
{
    velo_path path;
    size_t number;
    if (velo_path_search(finder->path, name, &path))
        return read_library(finder, path.text);
    if (!*name || velo_names_find(&finder->missing, name, &number))
        return true;

    finder->mtl->incomplete = true;
    const bool namesake = find_namesake(finder->path, &path);
    velo_warn(finder->error, "%s: the material library '%.300s' is missing; %s%s", finder->path,
              name, namesake ? "using " : "its materials are shown white",
              namesake ? path.text : "");
    return velo_names_add(&finder->missing, name, finder->error) &&
           (!namesake || read_library(finder, path.text));
}

/* Blanks may stand between names or within them, so a name runs up to the end of a ".mtl". */
static char *take_library_name(char **cursor)
{
    char *name = *cursor;
    char *quoted = velo_quote_length(name) ? velo_take_quoted(cursor) : NULL;
    if (quoted) {
        *cursor = velo_skip_blanks(*cursor);
        return quoted;
    }
    char *end = name;
    while (*end &&
           !(end - name >= 4 && velo_at_word_end(end) && velo_starts_any_case(end - 4, ".mtl")))
        end++;
    *cursor = velo_skip_blanks(end);
    *end = '\0';
    return velo_take_name(name);
}

static bool read_libraries(library_finder *finder, const velo_obj *obj)
{
    velo_path path;
    const bool names_materials = obj->materials.list.count > 1 || *obj->materials.list.items[0];
    if (obj->libraries.list.count == 0 && names_materials && find_namesake(finder->path, &path))
        return read_library(finder, path.text);

    bool done = true;
    for (size_t i = 0; done && i < obj->libraries.list.count; i++) {
        char *list = velo_copy_string(obj->libraries.list.items[i], finder->error);
        done = list != NULL;
        for (char *cursor = list; done && !velo_at_line_end(cursor);)
            done = read_named_library(finder, take_library_name(&cursor));
        free(list);
    }
    return done;
}

bool velo_mtl_read_libraries(velo_mtl *mtl, const velo_obj *obj, const char *path,
                             velo_error *error)
{
    library_finder finder = {.path = path, .mtl = mtl, .error = error};
    const bool done = read_libraries(&finder, obj);
    velo_names_free(&finder.missing);
    return done;
}
