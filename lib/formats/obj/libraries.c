/* Finding the material libraries that an OBJ file names. */
#include "formats/attachments.h"
#include "formats/obj/mtl.h"
#include "formats/text/words.h"

#include <stdio.h>

static bool read_library(velo_mtl *mtl, velo_model_file *file, velo_attachment library,
                         const char *path)
{
    if (velo_mtl_read(mtl, path, file))
        return true;
    mtl->incomplete = true;
    library.name = path;
    return velo_leave_out(file, library, "its materials are shown white");
}

/* Looks for a library with the model's own name, in case both files were renamed together. */
static bool find_namesake(const velo_model_file *file, velo_path *path)
{
    velo_path name;
    const char *stem = velo_path_name(file->path);
    snprintf(name.text, sizeof name.text, "%.*s.mtl", (int)(velo_path_extension(stem) - stem),
             stem);
    return velo_path_find(file->path, name.text, path) && velo_may_read(file, path->text);
}

static bool read_named_library(velo_mtl *mtl, velo_model_file *file, velo_attachment library)
{
    velo_path path;
    if (!*library.name)
        return true;
    if (velo_find_attachment(file, library, &path))
        return read_library(mtl, file, library, path.text);

    mtl->incomplete = true;
    if (!find_namesake(file, &path))
        return velo_leave_out(file, library, "its materials are shown white");
    char consequence[sizeof path.text + 8];
    snprintf(consequence, sizeof consequence, "using %s", path.text);
    return velo_leave_out(file, library, consequence) &&
           read_library(mtl, file, library, path.text);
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

bool velo_mtl_read_libraries(velo_mtl *mtl, const velo_obj *obj, velo_model_file *file)
{
    velo_attachment library = {.noun = "material library"};
    velo_path path;
    const bool names_materials = obj->materials.list.count > 1 || *obj->materials.list.items[0];
    if (obj->libraries.list.count == 0 && names_materials && find_namesake(file, &path))
        return read_library(mtl, file, library, path.text);

    bool done = true;
    for (size_t i = 0; done && i < obj->libraries.list.count; i++) {
        char *list = velo_copy_string(obj->libraries.list.items[i], file->error);
        done = list != NULL;
        library.place = obj->library_places.items[i];
        for (char *cursor = list; done && !velo_at_line_end(cursor);) {
            library.name = take_library_name(&cursor);
            done = read_named_library(mtl, file, library);
        }
        free(list);
    }
    return done;
}
