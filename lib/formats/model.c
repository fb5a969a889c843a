#include "formats/model.h"

#include "base/error.h"
#include "formats/obj/obj.h"
#include "formats/path.h"
#include "formats/text/words.h"
#include "scene/scene.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *extension;
    velo_model_reader read;
    const char *advice; /* in place of a reader */
} model_format;

/* To add a format, add its row. */
static const model_format formats[] = {
    {".obj", velo_obj_read, NULL},
    {".mtl", NULL, "it holds only materials; open the OBJ file that uses it"},
    {".blend", NULL, "export it from Blender as OBJ"},
    {".zip", NULL, "unpack it, and open the model inside"},
};

static const model_format other_format = {
    "", NULL, "velo reads scenes (.velo) and OBJ models (.obj); export it as OBJ"};

/* NULL stands for a scene. Notepad and browsers add ".txt" to the name that was meant. */
static const model_format *format_of(const char *path)
{
    velo_path name;
    snprintf(name.text, sizeof name.text, "%s", velo_path_name(path));
    const bool plain_text = velo_equal_any_case(velo_path_extension(name.text), ".txt");
    if (plain_text)
        name.text[strlen(name.text) - strlen(".txt")] = '\0';

    const char *extension = velo_path_extension(name.text);
    for (size_t i = 0; i < VELO_COUNT(formats); i++)
        if (velo_equal_any_case(extension, formats[i].extension))
            return &formats[i];
    const bool scene = plain_text || !*extension || velo_equal_any_case(extension, ".velo");
    return scene ? NULL : &other_format;
}

bool velo_is_model_path(const char *path)
{
    return format_of(path) != NULL;
}

velo_node *velo_model_read(velo_node *parent, const char *path, velo_textures *textures,
                           velo_error *error)
{
    const model_format *format = format_of(path);
    if (!format || !format->read) {
        velo_error_set(error, VELO_ERROR_UNSUPPORTED, "cannot read '%s' as a model: %s", path,
                       format ? format->advice : "its name does not end as a model's, as in .obj");
        return NULL;
    }
    velo_node *model = velo_node_add_group(parent, error);
    if (!model || !velo_node_set_name(model, velo_path_name(path), error) ||
        !format->read(model, path, textures, error)) {
        velo_node_remove(model);
        return NULL;
    }
    velo_node_make_object(model);
    return model;
}
