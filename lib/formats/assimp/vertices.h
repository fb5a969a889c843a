/* Copying one of Assimp's meshes into a soup. */
#ifndef VELO_FORMATS_ASSIMP_VERTICES_H
#define VELO_FORMATS_ASSIMP_VERTICES_H

#include "formats/assimp/import.h"
#include "formats/soup/soup.h"

/* The meshes of one node, collected in one soup. Each mesh counts as one material of the soup. */
typedef struct {
    const velo_import *import;
    velo_soup soup;
    VELO_ARRAY(uint32_t) sources; /* for each position, the vertex of Assimp's that it came from */
} velo_import_soup;

bool velo_import_add_mesh(velo_import_soup *all, const struct aiMesh *mesh,
                          const velo_imported_material *imported, uint32_t material);

#endif
