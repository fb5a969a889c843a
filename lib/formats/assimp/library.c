#include "formats/assimp/library.h"

#include "base/error.h"
#include "base/memory.h"
#include "formats/assimp/shared_library.h"

#include <assimp/config.h>
#include <pthread.h>
#include <string.h>

_Static_assert(sizeof(ai_real) == sizeof(float), "Assimp must be built with single precision");

static const struct {
    const char *name;
    size_t offset;
} functions[] = {
    {"aiGetVersionMajor", offsetof(velo_assimp, major_version)},
    {"aiGetVersionMinor", offsetof(velo_assimp, minor_version)},
    {"aiIsExtensionSupported", offsetof(velo_assimp, knows_extension)},
    {"aiCreatePropertyStore", offsetof(velo_assimp, create_options)},
    {"aiSetImportPropertyInteger", offsetof(velo_assimp, set_option)},
    {"aiReleasePropertyStore", offsetof(velo_assimp, release_options)},
    {"aiImportFileExWithProperties", offsetof(velo_assimp, import)},
    {"aiGetErrorString", offsetof(velo_assimp, last_error)},
    {"aiReleaseImport", offsetof(velo_assimp, release)},
    {"aiGetMaterialFloatArray", offsetof(velo_assimp, get_floats)},
    {"aiGetMaterialString", offsetof(velo_assimp, get_string)},
    {"aiGetMaterialIntegerArray", offsetof(velo_assimp, get_integers)},
};

bool velo_assimp_open(velo_assimp *assimp, const char *soname, velo_error *error)
{
    void *library = velo_shared_library_open(soname);
    bool whole = library != NULL;
    for (size_t i = 0; whole && i < VELO_COUNT(functions); i++)
        whole = velo_shared_library_find(library, functions[i].name,
                                         (char *)assimp + functions[i].offset);
    return whole || velo_fail(error, VELO_ERROR_UNSUPPORTED,
                              "this format needs %s, which cannot be loaded; install Assimp "
                              "(libassimp-dev on Debian and Ubuntu)",
                              soname);
}

static void explain(const char *reason, velo_error *error)
{
    static const char no_file[] = "could not open referenced file ";
    const char *missing = strstr(reason, no_file);
    if (missing)
        velo_error_set(error, VELO_ERROR_FILE,
                       "it needs the file %.300s; copy that from where the model came from",
                       missing + strlen(no_file));
    else if (strstr(reason, "bad_alloc"))
        velo_error_set(error, VELO_ERROR_MEMORY, "Assimp ran out of memory");
    else
        velo_error_set(error, VELO_ERROR_INVALID,
                       "it is damaged, or of a kind that Assimp does not read (%.400s); export it "
                       "again, as GLB if you can",
                       reason);
}

/* Assimp keeps the reason for a failure in one string for the whole process, so threads take
 * turns. This lock is the only global state in velo. */
static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;

/* None of Assimp's later steps is asked for. velo cuts polygons, makes normals and joins vertices
 * by itself, as it does for OBJ; Assimp would also join vertices that follow different bones. */
const struct aiScene *velo_assimp_import(const velo_assimp *assimp, const char *path,
                                         velo_error *error)
{
    struct aiPropertyStore *options = assimp->create_options();
    /* Otherwise it adds nodes and meshes that the file does not have. */
    assimp->set_option(options, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    assimp->set_option(options, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);

    pthread_mutex_lock(&turn);
    const struct aiScene *scene = assimp->import(path, 0, NULL, options);
    if (!scene)
        explain(assimp->last_error(), error);
    pthread_mutex_unlock(&turn);
    assimp->release_options(options);
    return scene;
}
