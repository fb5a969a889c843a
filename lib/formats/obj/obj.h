/* Wavefront OBJ. parse.c collects a file's lists in a soup, and obj.c adds the materials. */
#ifndef VELO_FORMATS_OBJ_H
#define VELO_FORMATS_OBJ_H

#include "formats/model.h"
#include "formats/text/text.h"

/* Start from {0}. */
typedef struct {
    velo_soup soup;
    velo_names materials; /* those that faces use; "" stands for none */
    velo_names libraries; /* what follows each "mtllib" */
    VELO_ARRAY(velo_place) library_places;
} velo_obj;

/* Afterwards every index is in range, or is into a list that is empty. */
bool velo_obj_parse(velo_obj *obj, const velo_model_file *file);

#endif
