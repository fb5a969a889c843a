/* PLY, as text or binary. Its header declares elements, such as vertices and faces, and the
 * properties that each record of one has. The records follow.
 *
 *     header.c    reads the declarations, and says what each property means
 *     records.c   reads the numbers of each record
 *     ply.c       makes vertices, faces, lines and materials of them
 */
#ifndef VELO_FORMATS_PLY_H
#define VELO_FORMATS_PLY_H

#include "formats/model.h"
#include "formats/text/text.h"

typedef enum { VELO_PLY_TEXT = 1, VELO_PLY_LITTLE_ENDIAN, VELO_PLY_BIG_ENDIAN } velo_ply_format;

typedef enum { VELO_PLY_UNSIGNED, VELO_PLY_SIGNED, VELO_PLY_REAL } velo_ply_number;

typedef struct {
    velo_ply_number number;
    int size; /* in bytes, or 0 for no type */
} velo_ply_type;

typedef enum {
    VELO_PLY_OTHER_ELEMENT,
    VELO_PLY_VERTICES,
    VELO_PLY_FACES,
    VELO_PLY_STRIPS,
    VELO_PLY_EDGES,
    VELO_PLY_MATERIALS,
} velo_ply_kind;

/* What a property means. Related roles are consecutive. */
typedef enum {
    VELO_PLY_X,
    VELO_PLY_Y,
    VELO_PLY_Z,
    VELO_PLY_NX,
    VELO_PLY_NY,
    VELO_PLY_NZ,
    VELO_PLY_U,
    VELO_PLY_V,
    VELO_PLY_RED,
    VELO_PLY_GREEN,
    VELO_PLY_BLUE,
    VELO_PLY_FROM, /* the ends of an edge */
    VELO_PLY_TO,
    VELO_PLY_TEXTURE,
    VELO_PLY_MATERIAL,
    VELO_PLY_INDICES, /* This and the next are lists. */
    VELO_PLY_UVS,
    VELO_PLY_UNUSED,
} velo_ply_role;

typedef struct {
    velo_ply_role role;
    velo_ply_type type, count_type; /* Only a list has the second. */
} velo_ply_property;

typedef struct {
    char name[40];
    velo_ply_kind kind;
    size_t count;
    size_t first_property, property_count;
    unsigned roles;   /* a bit for each that its properties have */
    float full_color; /* the value of white in its colours' type */
} velo_ply_element;

typedef struct {
    char *name; /* of an image file */
    velo_place place;
} velo_ply_texture;

typedef struct {
    velo_ply_format format;
    VELO_ARRAY(velo_ply_element) elements;
    VELO_ARRAY(velo_ply_property) properties;
    VELO_ARRAY(velo_ply_texture) textures;
    size_t vertex_count;
    size_t size; /* in bytes */
} velo_ply_header;

/* `bytes` has a zero after it. Start the header from {0}, and free it even after a failure. */
bool velo_ply_read_header(velo_ply_header *header, const velo_model_file *file, const char *bytes);
void velo_ply_free_header(velo_ply_header *header);

static inline bool velo_ply_has(const velo_ply_element *element, velo_ply_role first, int count)
{
    const unsigned wanted = ((1U << count) - 1) << first;
    return (element->roles & wanted) == wanted;
}

typedef VELO_ARRAY(double) velo_ply_list;

typedef struct {
    const velo_ply_element *element;
    double values[VELO_PLY_UNUSED + 1]; /* by role */
    velo_ply_list indices, uvs;
} velo_ply_record;

typedef bool (*velo_ply_taker)(const velo_ply_record *record, void *context);

/* Passes each record to `take`. `bytes` holds the whole file, and this function frees it. */
bool velo_ply_read_records(const velo_ply_header *header, const velo_model_file *file, char *bytes,
                           size_t size, velo_ply_taker take, void *context);

#endif
