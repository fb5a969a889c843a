/* Assimp's functions. The library is large, and takes longer to load than a small scene takes to
 * draw. So velo is not linked to it, and loads it when a file first needs it. */
#ifndef VELO_FORMATS_ASSIMP_LIBRARY_H
#define VELO_FORMATS_ASSIMP_LIBRARY_H

#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/scene.h>
#include <velo/error.h>

/* One number for a version, by which two can be compared. */
#define VELO_ASSIMP_VERSION(major, minor, patch) (1000000u * (major) + 1000u * (minor) + (patch))

typedef struct {
    unsigned version;
    unsigned (*major_version)(void);
    unsigned (*minor_version)(void);
    unsigned (*patch_version)(void);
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

/* Loads the library that has this soname, unless its structs may differ from the headers'. */
bool velo_assimp_open(velo_assimp *assimp, const char *soname, velo_error *error);

/* Whether two versions are known to lay out their structs alike. */
bool velo_assimp_same_structs(unsigned version, unsigned other);

/* Assimp is told only the last part of the path, so every name that it asks `files` for starts from
 * the model's folder. An error does not name the file. */
const struct aiScene *velo_assimp_import(const velo_assimp *assimp, const char *path,
                                         struct aiFileIO *files, velo_error *error);
void velo_assimp_release(const velo_assimp *assimp, const char *path, const struct aiScene *scene);

/* Call these before and after Assimp works on a file. A callback leaves, and then enters again. */
void velo_assimp_enter(const char *path);
void velo_assimp_leave(void);

#endif
