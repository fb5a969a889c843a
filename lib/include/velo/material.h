/* Materials: how a surface answers light, and the two shaders that can change the answer. */
#ifndef VELO_MATERIAL_H
#define VELO_MATERIAL_H

#include <velo/environment.h>
#include <velo/mesh.h>
#include <velo/texture.h>

/* Where light is worked out, and with which normal. */
typedef enum {
    VELO_SHADING_UNLIT,   /* the base colour as it is */
    VELO_SHADING_FLAT,    /* lit with the face's normal */
    VELO_SHADING_GOURAUD, /* lit at the corners; the light is interpolated */
    VELO_SHADING_PHONG,   /* lit at each pixel; the normal is interpolated */
    VELO_SHADING_TOON,    /* as Phong, with the light in a few bands */
} velo_shading;

/* What the alpha of the texture and of the vertex colours means. */
typedef enum {
    VELO_ALPHA_AUTO,   /* a cut-out if every texel is fully clear or opaque, and blended if not */
    VELO_ALPHA_CUTOUT, /* a hole below one half and solid elsewhere; casts a shadow with holes */
    VELO_ALPHA_BLEND,  /* translucent; casts no shadow */
} velo_alpha;

/* What a surface does to the light from behind it. */
typedef enum {
    VELO_BLEND_OVER, /* it hides that, by as much as it is opaque */
    VELO_BLEND_ADD,  /* it hides nothing, and adds its colour x its opacity; casts no shadow */
} velo_blending;

/* The point of a triangle that one pixel shows, in world space. */
typedef struct {
    int x, y; /* the pixel; with supersampling, the sample */
    velo_vec3 position;
    velo_vec3 normal;      /* unit, and reversed on a back face */
    velo_vec3 face_normal; /* likewise */
    velo_vec3 to_eye;      /* unit, back along the pixel's ray */
    velo_vec2 uv;
    velo_color base; /* the material's colour x the texture x the vertex colour */
    bool front;
} velo_surface;

/* Moves or recolours a vertex. It comes and goes in world space, so the shader works on every
 * screen, in mirrors and in shadows. */
typedef velo_vertex (*velo_vertex_shader)(velo_vertex vertex, void *context);

/* Returns a point's own colour, given the one that velo would use. The alpha counts if the
 * material's is CUTOUT or BLEND. For a cut-out it is also called, unlit, to find the holes. */
typedef velo_color (*velo_fragment_shader)(const velo_surface *surface, velo_color lit,
                                           void *context);

/* A plain value, which takes no hold on what it points to. Start from velo_material_defaults. */
typedef struct {
    velo_color color;    /* its alpha multiplies `opacity` */
    velo_color emission; /* added to the surface's own colour; it lights nothing else */
    velo_shading shading;
    float specular;   /* the strength of highlights, from 0 */
    float shininess;  /* above 0; the higher, the smaller the highlight */
    int bands;        /* of toon shading, from 1 to 256 */
    float opacity;    /* 0 to 1; below 1 the shape is translucent */
    float mirror;     /* 0 to 1: the share that is reflection. Above 0 the mesh must be flat. */
    bool cull_back;   /* leaves out the faces that point away */
    float line_width; /* in pixels, up to 256, of lines and wireframe. Lines are never lit. */
    velo_blending blend;

    /* Multiplies the alpha by (1 - r^2)^3, where r runs from 0 at uv 0.5, 0.5 to 1 at the middle of
     * each side: a round glow that needs no texture. */
    bool soft;

    /* The width of the ink along silhouettes, borders and creases: 0 to 256 pixels. */
    float outline;
    velo_color outline_color; /* its alpha is ignored */

    velo_texture *texture; /* or NULL */
    velo_filter filter;
    velo_wrap wrap;
    velo_alpha alpha;
    velo_vec2 uv_scale;
    bool affine; /* interpolates uv without perspective correction, to show why not to */

    /* 0 to 1: the share that is the environment, reflected. Any shape can do that, but it shows
     * nothing of the scene. NULL stands for the scene's sky, or else its background colour. */
    float reflect;
    velo_environment *environment;

    /* Either may be NULL. A frame with a shader is drawn by the reference engine. */
    velo_vertex_shader vertex_shader;
    velo_fragment_shader fragment_shader;
    void *shader_context; /* is handed to both; it must last as long as the material is drawn */
} velo_material;

/* White, matt and opaque, with Phong shading and trilinear filtering. */
VELO_API velo_material velo_material_defaults(void);

#endif
