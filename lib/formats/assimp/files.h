/* The file system that Assimp sees. It serves the model from memory, and any other file only if the
 * model is allowed to read it. It cannot write. */
#ifndef VELO_FORMATS_ASSIMP_FILES_H
#define VELO_FORMATS_ASSIMP_FILES_H

#include "formats/assimp/library.h"
#include "formats/assimp/source/source.h"
#include "formats/model.h"

/* Runs Assimp on a model. Free the scene with velo_assimp_release. Errors do not name the file. */
const struct aiScene *velo_assimp_read_source(const velo_assimp *assimp, velo_model_file *model,
                                              const velo_source *source);

#endif
