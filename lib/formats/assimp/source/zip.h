/* The zip archive that a 3MF file is. */
#ifndef VELO_FORMATS_ASSIMP_ZIP_H
#define VELO_FORMATS_ASSIMP_ZIP_H

#include "formats/assimp/source/source.h"

/* Returns a file of the archive, with a zero after it, to be freed. Its name may be in any case. */
char *velo_zip_extract(const velo_source *archive, const char *name);

typedef struct {
    const char *name, *bytes;
    size_t size;
} velo_zip_member;

/* Writes an archive without compression. */
bool velo_zip_store(velo_bytes *archive, const velo_zip_member *members, size_t count,
                    velo_error *error);

#endif
