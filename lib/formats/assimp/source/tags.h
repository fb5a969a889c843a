/* Finding the tags of an XML file, in order. It builds no tree and checks nothing. */
#ifndef VELO_FORMATS_ASSIMP_TAGS_H
#define VELO_FORMATS_ASSIMP_TAGS_H

#include "formats/assimp/source/span.h"

/* Names are given without their namespace's prefix: <m:color> is "color". */
typedef struct {
    char *start, *end; /* from the < to just past the > */
    velo_span name;
    bool opens, closes; /* <a/> does both */
} velo_tag;

/* Moves on to the next whole tag, if there is one. Start with `end` at the start of the text. */
bool velo_next_tag(velo_tag *tag);

/* The value of an attribute, as it is written. If there is none, its start is NULL. */
velo_span velo_tag_attribute(const velo_tag *tag, const char *name);

/* The value of an attribute that is a count or an index. */
uint64_t velo_tag_integer(const velo_tag *tag, const char *name, uint64_t otherwise);

#endif
