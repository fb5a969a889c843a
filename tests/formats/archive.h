/* Writing a 3MF file, which is a zip archive. */
#ifndef TESTS_FORMATS_ARCHIVE_H
#define TESTS_FORMATS_ARCHIVE_H

#include "formats/gltf.h"

typedef struct {
    const char *name, *text;
} archive_part;

/* The parts are deflated, and the first is the model. Free its items. */
long_text make_3mf(const archive_part *parts, size_t count, bool zip64);

#define MODEL_PART(resources, items)                                                \
    "<?xml version='1.0'?><model><resources>" resources "</resources><build>" items \
    "</build></model>"

/* The square from (0, 0) to (1, 1). Each triangle may have further attributes. */
#define SQUARE_MESH(first, second)                                                                \
    "<mesh><vertices><vertex x='0' y='0' z='0'/><vertex x='1' y='0' z='0'/>"                      \
    "<vertex x='1' y='1' z='0'/><vertex x='0' y='1' z='0'></vertex></vertices>"                   \
    "<triangles><triangle v1='0' v2='1' v3='2' " first "/><triangle v1='0' v2='2' v3='3' " second \
    "/></triangles></mesh>"

#endif
