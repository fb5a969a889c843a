/* What an FBX file says of its nodes, cameras and textures, much of which Assimp drops. The file is
 * a list of objects with properties, and a list of connections from children to parents. */
#ifndef VELO_FORMATS_ASSIMP_FBX_H
#define VELO_FORMATS_ASSIMP_FBX_H

#include "formats/assimp/source/span.h"

#include <velo/vector.h>

typedef enum {
    VELO_FBX_NODE, /* which the file calls a Model */
    VELO_FBX_CAMERA,
    VELO_FBX_TEXTURE,
    VELO_FBX_MATERIAL,
    VELO_FBX_KIND_COUNT,
} velo_fbx_kind;

typedef struct {
    velo_span name;
    velo_vec3 value; /* A single number is in x. */
} velo_fbx_property;

typedef struct {
    int64_t id; /* The root has no object, and its id is 0. */
    velo_fbx_kind kind;
    velo_span name;
    velo_span file; /* of a texture */
    size_t first_property, property_count;
} velo_fbx_object;

typedef struct {
    int64_t child, parent;
    velo_span property; /* the parent's property that the child connects to, or empty */
    size_t order;
} velo_fbx_connection;

/* Its spans are in the file's bytes. For a file of another format it is all zeros. */
typedef struct {
    VELO_ARRAY(velo_fbx_object) objects;         /* by id */
    VELO_ARRAY(velo_fbx_connection) connections; /* by parent, and then in the file's order */
    VELO_ARRAY(velo_fbx_property) properties;
    velo_fbx_object templates[VELO_FBX_KIND_COUNT]; /* the file's own defaults */
    bool from_blender;
} velo_fbx;

void velo_fbx_free(velo_fbx *fbx);

velo_vec3 velo_fbx_vector(const velo_fbx *fbx, const velo_fbx_object *object, const char *name,
                          velo_vec3 otherwise);
float velo_fbx_number(const velo_fbx *fbx, const velo_fbx_object *object, const char *name,
                      float otherwise);

/* An iterator over the children of one parent. */
typedef struct {
    int64_t parent;
    size_t next;
} velo_fbx_children;

velo_fbx_children velo_fbx_children_of(const velo_fbx *fbx, int64_t parent);

/* The next child of this kind that is connected to this property, or NULL. Pass "" for a child of
 * the object itself, or NULL for any child. */
const velo_fbx_object *velo_fbx_next_child(const velo_fbx *fbx, velo_fbx_children *children,
                                           velo_fbx_kind kind, const char *property);

#endif
