/* The only way that Assimp has to read a file. It gets the model from memory, and any other file
 * only if the model may read that. It can write nothing. */
#ifndef VELO_FORMATS_ASSIMP_FILES_H
#define VELO_FORMATS_ASSIMP_FILES_H

#include "formats/assimp/library.h"
#include "formats/assimp/source/source.h"
#include "formats/model.h"

/* Has Assimp read a model. Give the scene to velo_assimp_release. A failure does not name it. */
const struct aiScene *velo_assimp_read_source(const velo_assimp *assimp, velo_model_file *model,
                                              const velo_source *source);

#endif
