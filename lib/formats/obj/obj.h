/* Wavefront OBJ. A file goes through four steps: parse.c collects its lists, normals.c makes the
 * normals that it lacks, looks.c finds its materials, and parts.c makes a mesh for each. */
#ifndef VELO_FORMATS_OBJ_H
#define VELO_FORMATS_OBJ_H

#include "formats/model.h"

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
} velo_obj;

/* The velo_model_reader of the format. */
bool velo_obj_read(velo_node *model, const char *path, velo_textures *textures, velo_error *error);

/* Fills a velo_obj that starts as {0}, with indices that are all in range. */
bool velo_obj_parse(velo_obj *obj, const char *path, velo_error *error);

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
bool velo_obj_find_looks(const velo_obj *obj, const char *path, velo_obj_look *looks,
                         velo_textures *textures, velo_error *error);

/* Adds a shape to `model` for each of the materials. */
bool velo_obj_add_parts(const velo_obj *obj, const velo_obj_look *looks, velo_node *model,
                        velo_error *error);

#endif
