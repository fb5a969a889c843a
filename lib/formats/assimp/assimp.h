/* Every model format but OBJ, PLY and STL, through Assimp. import.h lists the steps. */
#ifndef VELO_FORMATS_ASSIMP_H
#define VELO_FORMATS_ASSIMP_H

#include "formats/model.h"

/* A velo_model_reader. In a build without Assimp it says what to install. */
bool velo_assimp_read(velo_model_file *file, velo_node *model);

#endif
