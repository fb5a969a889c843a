/* What takes the place of this folder in a build without Assimp. */
#include "base/error.h"
#include "formats/assimp/assimp.h"

bool velo_assimp_read(velo_node *model, const char *path, velo_textures *textures,
                      velo_staging *staging, velo_error *error)
{
    (void)model, (void)textures, (void)staging;
    return velo_fail(error, VELO_ERROR_UNSUPPORTED,
                     "cannot read '%s': this build reads only scenes (.velo) and OBJ models; for "
                     "other formats, install Assimp (libassimp-dev on Debian and Ubuntu) and build "
                     "velo again",
                     path);
}
