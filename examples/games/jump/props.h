/* The few meshes and textures that everything is made of, and the colours of the areas. */
#ifndef JUMP_PROPS_H
#define JUMP_PROPS_H

#include <velo/velo.h>

typedef struct {
    velo_mesh *cube;        /* with edges of 1 */
    velo_mesh *ball;        /* of radius 1, as are the others */
    velo_mesh *ring;        /* flat on the plane z = 0 */
    velo_mesh *tetrahedron; /* 1 high, standing on z = 0, with a face toward +x */
    velo_texture *checks;   /* two by two */
    velo_texture *blot;     /* a white disc that fades to clear at its rim */
} jump_props;

jump_props jump_props_make(velo_error *error);
void jump_props_free(jump_props *props);

/* Where shapes are being added. */
typedef struct {
    velo_node *parent;
    const jump_props *props;
    velo_error *error;
} jump_stage;

/* Adds a shape: scaled, then turned about z, then moved. */
velo_node *jump_put(const jump_stage *stage, velo_mesh *mesh, const velo_material *material,
                    velo_vec3 scale, float bearing, velo_vec3 at);

/* Flat-shaded, and lit or not. */
velo_material jump_paint(velo_color color);
velo_material jump_glow(velo_color color, float opacity);

velo_color jump_mix(velo_color a, velo_color b, float t);
velo_color jump_area_color(int area);
velo_color jump_gold(void);

/* A picture whose colours are a function of (u, v), from (0, 0) at the top left to (1, 1). */
velo_image *jump_picture(int width, int height, velo_color (*color_at)(float u, float v),
                         velo_error *error);

#endif
