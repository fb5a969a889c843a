/* What the files that draw have in common. */
#ifndef SPRING_WATER_PAINT_H
#define SPRING_WATER_PAINT_H

#include <velo/velo.h>

static const velo_vec3 pond_eye = {0, -950, 760};

static inline velo_color brighten(velo_color color, float factor)
{
    return (velo_color){color.r * factor, color.g * factor, color.b * factor, 1};
}

static inline velo_material flat_material(velo_color color)
{
    velo_material material = velo_material_defaults();
    material.color = color;
    material.shading = VELO_SHADING_FLAT;
    return material;
}

/* Adds a shape, and places it. */
static inline velo_node *put(velo_node *parent, velo_mesh *mesh, velo_material material,
                             velo_mat4 placement, velo_error *error)
{
    velo_node *node = velo_node_add_shape(parent, mesh, &material, error);
    velo_node_set_transform(node, placement);
    return node;
}

/* A node for sprites that glow. Light adds up in any order, and crowds of them burn white. */
static inline velo_node *add_glow(velo_node *parent, velo_error *error)
{
    velo_material glow = velo_material_defaults();
    glow.blend = VELO_BLEND_ADD;
    glow.soft = true;
    return velo_node_add_sprites(parent, &glow, error);
}

/* It is held toward the eye, or what it surrounds would cut it in half. */
static inline velo_sprite halo(velo_vec3 center, float size, velo_color color)
{
    const velo_vec3 nearer = velo_vec3_mix(center, pond_eye, 0.06f);
    return (velo_sprite){.position = nearer, .size = size, .color = color};
}

#endif
