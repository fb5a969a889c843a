/* Assimp's functions. The library is large, and takes longer to load than a small scene takes to
 * draw. So velo is not linked to it, and loads it when a file first needs it. */
#ifndef VELO_FORMATS_ASSIMP_LIBRARY_H
#define VELO_FORMATS_ASSIMP_LIBRARY_H

#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/scene.h>
#include <velo/error.h>

typedef struct {
    unsigned (*major_version)(void);
    unsigned (*minor_version)(void);
    aiBool (*knows_extension)(const char *extension);

    struct aiPropertyStore *(*create_options)(void);
    void (*set_option)(struct aiPropertyStore *options, const char *name, int value);
    void (*release_options)(struct aiPropertyStore *options);

    const struct aiScene *(*import)(const char *path, unsigned steps, struct aiFileIO *files,
                                    const struct aiPropertyStore *options);
    const char *(*last_error)(void);
    void (*release)(const struct aiScene *scene);

    /* A key, a type and an index are what each AI_MATKEY macro stands for. */
    aiReturn (*get_floats)(const struct aiMaterial *material, const char *key, unsigned type,
                           unsigned index, float *values, unsigned *count);
    aiReturn (*get_string)(const struct aiMaterial *material, const char *key, unsigned type,
                           unsigned index, struct aiString *value);
    aiReturn (*get_integers)(const struct aiMaterial *material, const char *key, unsigned type,
                             unsigned index, int *values, unsigned *count);
} velo_assimp;

/* Loads the library that has this soname. */
bool velo_assimp_open(velo_assimp *assimp, const char *soname, velo_error *error);

/* Give the scene back through assimp->release. A failure does not name the file. */
const struct aiScene *velo_assimp_import(const velo_assimp *assimp, const char *path,
                                         velo_error *error);

#endif
