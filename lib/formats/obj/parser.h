/* What the files that parse OBJ share. */
#ifndef VELO_FORMATS_OBJ_PARSER_H
#define VELO_FORMATS_OBJ_PARSER_H

#include "formats/obj/obj.h"
#include "formats/text/text.h"

/* A face may name an entry that comes later in the file, so indices are checked at the end, when
 * only the highest of each list matters. */
typedef struct {
    const char *noun;
    int64_t highest;
    velo_place place;
} velo_index_use;

typedef struct {
    velo_obj *obj;
    velo_soup *soup;
    velo_text text;
    velo_error *error;
    const char *material_name;
    uint32_t material; /* VELO_NO_INDEX until a face uses that name */
    uint32_t smoothing;
    size_t loose_lines;   /* of vertices, uvs and normals, since the last face */
    bool face_unfinished; /* the last face's last vertex lacks indices that its first has */
    size_t painted;       /* how many vertices have had a colour from "#MRGB" */
    velo_index_use positions, uvs, normals;
} velo_obj_parser;

/* parse_faces.c */
bool velo_obj_read_face(velo_obj_parser *parser, char *rest);
bool velo_obj_read_polyline(velo_obj_parser *parser, char *rest);
bool velo_obj_read_points(velo_obj_parser *parser, char *rest);
bool velo_obj_finish_faces(velo_obj_parser *parser);

#endif
