#include "formats/assimp/library.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/system/system.h"
#include "formats/assimp/shared_library.h"

#include <assimp/config.h>
#include <pthread.h>
#include <string.h>
#include <velo/formats.h>

_Static_assert(sizeof(ai_real) == sizeof(float), "Assimp must be built with single precision");

static const struct {
    const char *name;
    size_t offset;
} functions[] = {
    {"aiGetVersionMajor", offsetof(velo_assimp, major_version)},
    {"aiGetVersionMinor", offsetof(velo_assimp, minor_version)},
    {"aiGetVersionPatch", offsetof(velo_assimp, patch_version)},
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

/* Assimp changes its structs and keeps its soname. It has done so between minor versions, and in
 * 5.4.3, where the keys of an animation grew. */
bool velo_assimp_same_structs(unsigned version, unsigned other)
{
    const unsigned grown = VELO_ASSIMP_VERSION(5, 4, 3);
    return version / 1000 == other / 1000 && (version < grown) == (other < grown);
}

static bool check_version(velo_assimp *assimp, velo_error *error)
{
    const unsigned major = assimp->major_version(), minor = assimp->minor_version();
    const unsigned patch = assimp->patch_version();
    assimp->version = VELO_ASSIMP_VERSION(major, minor, patch);
    const unsigned built = VELO_ASSIMP_HEADERS;
    return velo_assimp_same_structs(assimp->version, built) ||
           velo_fail(error, VELO_ERROR_UNSUPPORTED,
                     "this machine has Assimp %u.%u.%u, whose structs may differ from those of "
                     "%u.%u.%u, which velo was built for; build velo again",
                     major, minor, patch, built / 1000000, built / 1000 % 1000, built % 1000);
}

bool velo_assimp_open(velo_assimp *assimp, const char *soname, velo_error *error)
{
    void *library = velo_shared_library_open(soname);
    bool whole = library != NULL;
    for (size_t i = 0; whole && i < VELO_COUNT(functions); i++)
        whole = velo_shared_library_find(library, functions[i].name,
                                         (char *)assimp + functions[i].offset);
    if (!whole)
        return velo_fail(error, VELO_ERROR_UNSUPPORTED,
                         "this format needs %s, which cannot be loaded; install Assimp "
                         "(libassimp-dev on Debian and Ubuntu)",
                         soname);
    return check_version(assimp, error);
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
                       "Assimp does not read it (%.400s); export it again, as GLB if you can",
                       reason);
}

/* Assimp keeps its last error in one global string, so a lock lets in one thread at a time. That
 * lock, and each thread's note of the file that is in Assimp, are the only global state in velo. */
static pthread_mutex_t import_lock = PTHREAD_MUTEX_INITIALIZER;
static _Thread_local const char *volatile file_in_assimp;

void velo_assimp_enter(const char *path)
{
    pthread_mutex_lock(&import_lock);
    file_in_assimp = path;
}

void velo_assimp_leave(void)
{
    file_in_assimp = NULL;
    pthread_mutex_unlock(&import_lock);
}

const char *velo_file_in_assimp(void)
{
    return file_in_assimp;
}

/* Assimp's post-processing is turned off. velo triangulates, makes normals and welds vertices
 * itself, as it does for OBJ. Assimp would also weld vertices that follow different bones. */
const struct aiScene *velo_assimp_import(const velo_assimp *assimp, const char *path,
                                         struct aiFileIO *files, velo_error *error)
{
    struct aiPropertyStore *options = assimp->create_options();
    /* Otherwise it adds nodes and meshes that the file does not have. */
    assimp->set_option(options, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    assimp->set_option(options, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
#ifdef AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION
    /* Otherwise its later versions rotate the root, and scale it by the file's unit. */
    assimp->set_option(options, AI_CONFIG_IMPORT_FBX_IGNORE_UP_DIRECTION, true);
#endif

    velo_assimp_enter(path);
    const struct aiScene *scene = assimp->import(velo_path_name(path), 0, files, options);
    if (!scene)
        explain(assimp->last_error(), error);
    velo_assimp_leave();
    assimp->release_options(options);
    return scene;
}

void velo_assimp_release(const velo_assimp *assimp, const char *path, const struct aiScene *scene)
{
    velo_assimp_enter(path);
    assimp->release(scene);
    velo_assimp_leave();
}
