#include "formats/attachments.h"

#include "base/text/utf8.h"
#include "formats/text/decode.h"
#include "formats/text/words.h"

#include <stdio.h>
#include <string.h>

enum { MAX_WARNINGS = 5 };

/* ---- Where a model may read ---- */

/* Cuts the last name off a resolved path. It fails at the root, which keeps its slash. */
static bool climb(velo_path *path)
{
    char *name = path->text + (velo_path_name(path->text) - path->text);
    if (!*name || name == path->text)
        return false;
    *name = '\0';
    const bool is_root = strcspn(path->text, "/\\") == (size_t)(name - 1 - path->text);
    if (!is_root)
        name[-1] = '\0';
    return true;
}

static bool resolve_folder_of(const char *file, velo_path *folder)
{
    velo_path typed;
    snprintf(typed.text, sizeof typed.text, "%.*s.", (int)(velo_path_name(file) - file), file);
    return velo_path_resolve(typed.text, folder->text);
}

static bool is_within(velo_path path, const velo_path *folder)
{
    while (climb(&path))
        if (strcmp(path.text, folder->text) == 0)
            return true;
    return false;
}

/* Checks the resolved path, because a link called "textures" could lead anywhere. */
static bool is_in_textures_beside(velo_path path, velo_path own)
{
    if (!climb(&own) || !climb(&path))
        return false;
    for (velo_path parent = path; climb(&parent); path = parent)
        if (strcmp(parent.text, own.text) == 0)
            return velo_equal_any_case(velo_path_name(path.text), "textures");
    return false;
}

bool velo_may_read(const velo_model_file *model, const char *path)
{
    velo_path file, folder;
    if (!velo_path_resolve(path, file.text))
        return false;
    if (resolve_folder_of(model->path, &folder) &&
        (is_within(file, &folder) || is_in_textures_beside(file, folder)))
        return true;
    if (model->scene_path && resolve_folder_of(model->scene_path, &folder) &&
        is_within(file, &folder))
        return true;
    for (size_t i = 0; i < model->options->allowed_folder_count; i++)
        if (velo_path_resolve(model->options->allowed_folders[i], folder.text) &&
            is_within(file, &folder))
            return true;
    return false;
}

/* ---- Finding a file ---- */

/* The results of a search, from worst to best. */
typedef enum { MISSING, OUT_OF_BOUNDS, FOUND } finding;

/* A file that is out of bounds does not end the search, as there may be a copy near the model. */
static finding search_from(const velo_model_file *model, const char *owner, const char *name,
                           velo_path *path)
{
    finding best = MISSING;
    while (*name && velo_path_search(owner, name, path)) {
        if (velo_may_read(model, path->text))
            return FOUND;
        best = OUT_OF_BOUNDS;
        name += strcspn(name, "/\\");
        name += strspn(name, "/\\");
    }
    return best;
}

/* A name in a material library starts from the library's folder, or else from the model's. */
static finding search(const velo_model_file *model, velo_attachment wanted, velo_path *path)
{
    const bool in_library = wanted.place.source && strcmp(wanted.place.source, model->path) != 0;
    const finding first =
        in_library ? search_from(model, wanted.place.source, wanted.name, path) : MISSING;
    const finding second =
        first == FOUND ? FOUND : search_from(model, model->path, wanted.name, path);
    return first > second ? first : second;
}

static bool report(velo_model_file *model, velo_attachment wanted, finding result)
{
    if (result == MISSING)
        return velo_fail(model->error, VELO_ERROR_FILE, "the %s '%.300s' is missing", wanted.noun,
                         wanted.name);
    model->out_of_bounds += result == OUT_OF_BOUNDS;
    return result == FOUND ||
           velo_fail(model->error, VELO_ERROR_FILE,
                     "the %s '%.300s' is outside the folders that this model may read (allow its "
                     "folder with --allow-folder, or with allowed_folders in a program)",
                     wanted.noun, wanted.name);
}

/* Binary formats store a name in whatever encoding the author's machine used. */
static bool find_decoded(velo_model_file *model, velo_attachment wanted, velo_path *path)
{
    size_t size = strlen(wanted.name);
    char *name = velo_copy_string(wanted.name, model->error);
    const char *assumed = NULL;
    bool found =
        name && velo_decode(&name, &size, model->options->encoding, &assumed, model->error);
    if (found) {
        wanted.name = name;
        found = report(model, wanted, search(model, wanted, path));
        velo_blame_encoding(assumed, model->error);
    }
    free(name);
    return found;
}

bool velo_find_attachment(velo_model_file *model, velo_attachment wanted, velo_path *path)
{
    const finding result = search(model, wanted, path);
    return result == MISSING && !velo_is_utf8(wanted.name) ? find_decoded(model, wanted, path)
                                                           : report(model, wanted, result);
}

/* ---- Leaving a file out ---- */

bool velo_leave_out(velo_model_file *model, velo_attachment wanted, const char *consequence)
{
    velo_error *error = model->error;
    if (error->code == VELO_ERROR_MEMORY)
        return false;
    size_t number;
    const bool known = velo_names_find(&model->left_out, wanted.name, &number);
    if (!known && model->left_out.list.count < MAX_WARNINGS) {
        if (wanted.place.source)
            velo_fail_at(wanted.place, error);
        else
            velo_error_prefix(error, "%s: ", model->path);
        velo_warn(error, "%s; %s", error->message, consequence);
    }
    error->code = VELO_OK;
    error->message[0] = '\0';
    return known || velo_names_add(&model->left_out, wanted.name, error);
}

void velo_finish_attachments(velo_model_file *model)
{
    const size_t count = model->left_out.list.count;
    if (count > MAX_WARNINGS)
        velo_warn(model->error, "%s: in all, %zu of the files that it names are left out%s",
                  model->path, count,
                  model->out_of_bounds ? "; some are in folders that need --allow-folder" : "");
    velo_names_free(&model->left_out);
}

/* ---- Textures ---- */

static const char without_it[] = "the model is shown without it";

/* Leaves the path empty if there is no image to read. One that failed before is not tried again. */
static bool find_image(velo_model_file *model, velo_attachment image, velo_path *path)
{
    size_t number;
    if (image.packed.bytes)
        snprintf(path->text, sizeof path->text, "%s", image.name);
    const bool found =
        image.packed.bytes || (image.name && velo_find_attachment(model, image, path));
    if (!found || velo_names_find(&model->left_out, path->text, &number))
        *path->text = '\0';
    return found || !image.name || velo_leave_out(model, image, without_it);
}

/* Loads a texture. If that fails, the image `last` is left out with a warning. */
static bool load(velo_model_file *model, velo_texture_source source, velo_attachment last,
                 velo_texture **texture)
{
    velo_texture *loaded = velo_textures_get(model->textures, source, model->error);
    if (loaded)
        *texture = loaded;
    last.name = source.mask_path ? source.mask_path : source.path;
    return loaded || velo_leave_out(model, last, without_it);
}

/* The colours are read alone first, so that a warning names the image that is at fault. */
bool velo_attach_texture(velo_model_file *model, velo_attachment colors, velo_attachment mask,
                         velo_texture_source source, velo_texture **texture, bool *colored)
{
    velo_path color_path, mask_path;
    *texture = NULL;
    source.path = color_path.text;
    source.packed = colors.packed;
    if (!find_image(model, colors, &color_path) || !find_image(model, mask, &mask_path) ||
        (*color_path.text && !load(model, source, colors, texture)))
        return false;
    *colored = *texture != NULL;

    /* If both names refer to one image, that image's own alpha is used. */
    if (!*mask_path.text || strcmp(color_path.text, mask_path.text) == 0)
        return true;
    source.path = *colored ? color_path.text : NULL;
    source.mask_path = mask_path.text;
    source.packed_mask = mask.packed;
    return load(model, source, mask, texture);
}
