/* Wavefront OBJ. A file goes through four steps: parse.c collects its lists, normals.c makes the
 * normals that it lacks, looks.c finds its materials, and parts.c makes a mesh for each. */
#ifndef VELO_FORMATS_OBJ_H
#define VELO_FORMATS_OBJ_H

#include "formats/model.h"
#include "formats/text/text.h"

#define VELO_OBJ_NONE UINT32_MAX /* in place of an index */

/* The smoothing groups that are not numbers from the file. */
#define VELO_OBJ_FLAT 0                 /* after "s off" */
#define VELO_OBJ_BY_ANGLE VELO_OBJ_NONE /* before any "s" */

/* Indices from 0 into the lists. Either all the corners of a face have a normal, or none has. */
typedef struct {
    uint32_t position, uv, normal;
} velo_obj_corner;

typedef struct {
    uint32_t first, count; /* of its corners */
    uint32_t material;     /* a number in `materials` */
    uint32_t smoothing;
} velo_obj_face;

typedef struct {
    VELO_ARRAY(velo_vec3) positions;
    VELO_ARRAY(velo_color) colors; /* one for each position, or none at all */
    VELO_ARRAY(velo_vec2) uvs;
    VELO_ARRAY(velo_vec3) normals;
    VELO_ARRAY(velo_obj_corner) corners;
    VELO_ARRAY(velo_obj_face) faces;
    velo_names materials; /* those that faces use; "" stands for none */
    velo_names libraries; /* what follows each "mtllib" */
    VELO_ARRAY(velo_place) library_places;
} velo_obj;

/* Fills the empty group `model` with the file's shapes. */
bool velo_obj_read(velo_model_file *file, velo_node *model);

/* Fills a velo_obj that starts as {0}, with indices that are all in range. */
bool velo_obj_parse(velo_obj *obj, const velo_model_file *file);

void velo_obj_free(velo_obj *obj);

/* Of 32 bits. */
static inline uint64_t velo_obj_hash(const uint32_t *words, size_t count)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < count; i++)
        hash = (hash ^ hash >> 29 ^ words[i]) * 0x9e3779b97f4a7c15;
    return hash >> 32;
}

typedef struct {
    velo_vec3 normal; /* unit, or zero if there is no area */
    double area;
} velo_facet;

velo_facet velo_obj_measure(const velo_obj *obj, velo_obj_face face);

/* Gives normals to the faces that have none and are not flat. */
bool velo_obj_add_normals(velo_obj *obj, velo_error *error);

/* A material, and what else an MTL file says of how its faces look. */
typedef struct {
    velo_material material;
    velo_vec2 uv_offset;
} velo_obj_look;

/* Fills in a look for each of the materials, from the libraries of the OBJ file at `path`. */
bool velo_obj_find_looks(const velo_obj *obj, velo_model_file *file, velo_obj_look *looks);

/* Adds a shape to `model` for each of the materials. */
bool velo_obj_add_parts(const velo_obj *obj, const velo_obj_look *looks, velo_node *model,
                        velo_error *error);

/* Makes one mesh of all the faces. Unless `origins` is NULL, it gets an array, to be freed, of the
 * position that each vertex was made from. */
velo_mesh *velo_obj_make_mesh(const velo_obj *obj, uint32_t **origins, velo_error *error);

#endif
