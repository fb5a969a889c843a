/* Having Assimp read a file, and taking what it read into the node tree. */
#include "formats/announce.h"
#include "formats/assimp/assimp.h"
#include "formats/assimp/import.h"
#include "formats/path.h"

#include <stdarg.h>
#include <stdio.h>

void velo_import_warn(velo_import *import, velo_flaw flaw, const char *format, ...)
{
    if (import->warned[flaw])
        return;
    import->warned[flaw] = true;
    char text[600];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    velo_warn(import->error, "%s: %s", import->path, text);
}

static bool check_extension(const velo_import *import)
{
    const char *extension = velo_path_extension(import->path);
    return import->assimp.knows_extension(extension) ||
           velo_fail(import->error, VELO_ERROR_UNSUPPORTED,
                     "velo reads scenes (.velo) and models such as .obj, .glb and .fbx, but not "
                     "%.20s; if it is a model, export it as GLB",
                     extension);
}

static bool check_content(const velo_import *import)
{
    return import->shapes > 0 ||
           velo_fail(import->error, VELO_ERROR_INVALID, "it has no faces or lines%s",
                     import->scene->mNumAnimations > 0
                         ? ", only animation; export it with its mesh"
                         : " that Assimp can read; export it again, as GLB if you can");
}

static bool convert(velo_import *import, velo_node *model, velo_staging *staging)
{
    const struct aiScene *scene = import->scene;
    import->dialect = velo_dialect_of(scene);
    import->looks = velo_allocate(scene->mNumMaterials, sizeof *import->looks, import->error);
    return import->looks && (!scene->mRootNode || velo_import_nodes(import, model)) &&
           check_content(import) && velo_import_clips(import, model) &&
           velo_import_staging(import, model, staging);
}

static void free_import(velo_import *import)
{
    free(import->looks);
    free(import->nodes.items);
    free(import->named.items);
    velo_names_free(&import->node_names);
    import->assimp.release(import->scene);
}

bool velo_assimp_read(velo_model_file *file, velo_node *model)
{
    const char *path = file->path;
    velo_error *error = file->error;
    velo_announce_file(file->options, path);
    if (!velo_import_check_header(path, error))
        return false;
    velo_import import = {.path = path, .file = file, .error = error};
    if (velo_assimp_open(&import.assimp, VELO_ASSIMP_SONAME, error) && check_extension(&import))
        import.scene = velo_assimp_import(&import.assimp, path, error);
    const bool done = import.scene && convert(&import, model, file->staging);
    if (import.scene)
        free_import(&import);
    if (!done)
        velo_error_prefix(error, "cannot read '%s': ", path);
    return done;
}
