/* The public ways to load a file. */
#include "base/error.h"
#include "formats/model.h"
#include "formats/scene_file/scene_file.h"
#include "formats/text/decode.h"

#include <velo/formats.h>

/* The readers add to the message of a failure as it travels up, so they get an error of their
 * own: the caller's may be NULL, or hold an earlier failure. */
static velo_error fresh_error(const velo_error *error)
{
    return error ? (velo_error){.on_warning = error->on_warning, .context = error->context}
                 : (velo_error){0};
}

static void pass_on(const velo_error *own, velo_error *error)
{
    if (own->code != VELO_OK)
        velo_error_set(error, own->code, "%s", own->message);
}

velo_load_options velo_load_options_defaults(void)
{
    return (velo_load_options){0};
}

static bool check_folder(const char *path, velo_error *error)
{
    velo_file_facts facts;
    return (path && velo_file_examine(path, &facts) && facts.kind == VELO_FILE_FOLDER) ||
           velo_fail(error, VELO_ERROR_FILE, "there is no folder '%s' to allow",
                     path ? path : "NULL");
}

static bool check_options(const velo_load_options *options, velo_error *error)
{
    for (size_t i = 0; i < options->statement_count; i++)
        if (!options->statements || !options->statements[i])
            return velo_fail(error, VELO_ERROR_INVALID, "statement %zu is NULL", i);
    for (size_t i = 0; i < options->allowed_folder_count; i++)
        if (!check_folder(options->allowed_folders ? options->allowed_folders[i] : NULL, error))
            return false;
    return !options->encoding || velo_check_encoding(options->encoding, error);
}

/* If the path is NULL, the scene is made from the options' statements alone. */
static velo_scene *load(const char *path, const velo_load_options *options, velo_error *error)
{
    if (!check_options(options, error))
        return NULL;
    velo_error own = fresh_error(error);
    velo_scene *scene = velo_scene_create(&own);
    if (scene && !velo_scene_file_read(scene, path, options, &own)) {
        velo_scene_free(scene);
        scene = NULL;
    }
    pass_on(&own, error);
    return scene;
}

velo_scene *velo_scene_load(const char *path, const velo_load_options *options, velo_error *error)
{
    const velo_load_options chosen = options ? *options : velo_load_options_defaults();
    return velo_require(path, error) ? load(path, &chosen, error) : NULL;
}

velo_scene *velo_scene_from_statements(const char *const *statements, size_t count,
                                       velo_error *error)
{
    return load(NULL, &(velo_load_options){.statements = statements, .statement_count = count},
                error);
}

velo_node *velo_node_add_model(velo_node *parent, const char *path, velo_error *error)
{
    if (!velo_require(parent, error) || !velo_require(path, error))
        return NULL;
    velo_error own = fresh_error(error);
    const velo_load_options options = velo_load_options_defaults();
    velo_textures textures = {.options = &options};
    const velo_model_file file = {.path = path,
                                  .options = &options,
                                  .textures = &textures,
                                  .staging = &(velo_staging){0},
                                  .error = &own};
    velo_node *model = velo_model_read(file, parent);
    velo_textures_free(&textures);
    pass_on(&own, error);
    return model;
}
