/* Stands in for Assimp, and crashes as the name of the file says. No real file would do so in every
 * version. If NEWER_ASSIMP is set, it claims to be one minor version ahead of the headers. */
#include <assimp/cimport.h>
#include <assimp/version.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

static int overflow_stack(const volatile char *outer)
{
    volatile char frame[1024] = {*outer};
    return *outer ? 0 : overflow_stack(frame) + frame[1];
}

const struct aiScene *aiImportFileExWithProperties(const char *name, unsigned steps,
                                                   struct aiFileIO *files,
                                                   const struct aiPropertyStore *options)
{
    (void)steps, (void)files, (void)options;
    if (strstr(name, "abort"))
        abort();
    if (strstr(name, "overflow"))
        overflow_stack("");
    raise(SIGSEGV);
    return NULL;
}

unsigned aiGetVersionMajor(void)
{
    return VELO_ASSIMP_HEADERS / 1000000;
}

unsigned aiGetVersionMinor(void)
{
    return VELO_ASSIMP_HEADERS / 1000 % 1000 + (getenv("NEWER_ASSIMP") != NULL);
}

unsigned aiGetVersionPatch(void)
{
    return VELO_ASSIMP_HEADERS % 1000;
}

aiBool aiIsExtensionSupported(const char *extension)
{
    (void)extension;
    return AI_TRUE;
}

struct aiPropertyStore *aiCreatePropertyStore(void)
{
    return NULL;
}

void aiSetImportPropertyInteger(struct aiPropertyStore *options, const char *name, int value)
{
    (void)options, (void)name, (void)value;
}

/* velo looks these up, but the import crashes before it calls any. */
#define NEVER_CALLED(name)                  \
    void never_##name(void) __asm__(#name); \
    void never_##name(void)                 \
    {                                       \
    }

NEVER_CALLED(aiReleasePropertyStore)
NEVER_CALLED(aiGetErrorString)
NEVER_CALLED(aiReleaseImport)
NEVER_CALLED(aiGetMaterialFloatArray)
NEVER_CALLED(aiGetMaterialString)
NEVER_CALLED(aiGetMaterialIntegerArray)
