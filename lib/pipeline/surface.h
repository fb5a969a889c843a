/* A triangle's material and corners, and what they make of each of its fragments. */
#ifndef VELO_PIPELINE_SURFACE_H
#define VELO_PIPELINE_SURFACE_H

#include "pipeline/notes.h"

#include <velo/stages.h>

/* A triangle, ready to have its fragments coloured. */
typedef struct {
    const velo_material *material;
    velo_vertex corners[3]; /* in world space */
    velo_vec3 normal;       /* unit, out of its front */
    velo_vec3 to_eye[3];    /* from each corner */
    velo_vec3 divisors;     /* what perspective divides each corner by */
    velo_notes *notes;      /* NULL unless a trace is to hear how a fragment got its colour */
} velo_face;

/* What a fragment shows, before light falls on it. Its to_eye is left for the caller. */
velo_surface velo_surface_at(const velo_face *face, const velo_fragment *fragment, bool front);

/* Where a fragment reads its material's texture, and, if there is one, at which level. */
velo_vec2 velo_fragment_uv(const velo_face *face, const velo_fragment *fragment);
float velo_fragment_mip_level(const velo_face *face, const velo_fragment *fragment);

/* The vertex normal, or the face's if there is none or the material asks for that. It has length
 * 1, and is turned to the side that shows. */
velo_vec3 velo_shading_normal(const velo_face *face, velo_vec3 vertex_normal, bool front);

/* Passes a surface's colour through the material's fragment shader, if it has one. */
velo_color velo_run_fragment_shader(const velo_material *material, const velo_surface *surface,
                                    velo_color lit);

/* Whether an alpha makes a hole in a cut-out. */
static inline bool velo_is_hole(velo_alpha mode, float alpha)
{
    return mode == VELO_ALPHA_CUTOUT && !(alpha >= 0.5f);
}

/* The share of the light from behind that is stopped where there is no hole. */
float velo_coverage(const velo_material *material, velo_alpha mode, float alpha);

#endif
