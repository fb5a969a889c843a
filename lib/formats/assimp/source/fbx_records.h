/* The syntax of FBX. Text and binary files alike are a tree of records, each a name and values. */
#ifndef VELO_FORMATS_ASSIMP_FBX_RECORDS_H
#define VELO_FORMATS_ASSIMP_FBX_RECORDS_H

#include "formats/assimp/source/source.h"

/* The fields that do not suit its type are zero. */
typedef struct {
    velo_span text;
    int64_t integer;
    float number;
} velo_fbx_value;

enum { VELO_FBX_MAX_VALUES = 7 };

/* It has only its first few values, and not the contents of an array. */
typedef struct {
    int64_t depth;
    velo_span name;
    velo_fbx_value values[VELO_FBX_MAX_VALUES];
} velo_fbx_record;

typedef bool (*velo_fbx_visitor)(const velo_fbx_record *record, void *context);

/* Visits each record before those inside it. It fails if the file stops within one. */
bool velo_fbx_walk(const velo_source *source, velo_fbx_visitor visit, void *context);

#endif
