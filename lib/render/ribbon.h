/* Engines draw only triangles, so a line becomes a ribbon of them that faces the eye. It then
 * bends on curved screens, takes the depth test and shows in mirrors like anything else. */
#ifndef VELO_RENDER_RIBBON_H
#define VELO_RENDER_RIBBON_H

#include <velo/stages.h>

enum { VELO_RIBBON_JOINTS = 48 };

/* A point along a line, and the ribbon's two edges there, in view space. */
typedef struct {
    float along; /* from 0 at the line's start to 1 at its end */
    velo_vec3 left, right;
} velo_joint;

typedef struct {
    int count; /* 0 if nothing of the line is in front of the eye */
    velo_joint joints[VELO_RIBBON_JOINTS];
} velo_ribbon;

/* The ends are in view space, and the width is in pixels. */
void velo_ribbon_of_line(velo_ribbon *ribbon, const velo_lens *lens, velo_vec3 start, velo_vec3 end,
                         float width);

#endif
