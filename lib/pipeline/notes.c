#include "pipeline/notes.h"

#include "lens/lens.h"
#include "pipeline/texel.h"

void velo_note_paint(velo_notes *notes, const velo_material *material, velo_color vertex_color)
{
    if (notes)
        notes->recipe = (velo_recipe){.paint = material->color,
                                      .vertex_color = vertex_color,
                                      .softness = 1,
                                      .shading = material->shading,
                                      .lights = notes->lights,
                                      .emission = material->emission,
                                      .shader = material->fragment_shader != NULL,
                                      .mirror = material->mirror,
                                      .blend = material->blend};
}

static int texel_along(float coordinate, int size, velo_wrap wrap)
{
    return velo_wrap_index((int)(velo_wrap_coordinate(coordinate, wrap) * size), size, wrap);
}

void velo_note_texel(velo_notes *notes, const velo_material *material, velo_vec2 uv,
                     velo_color texel)
{
    if (!notes)
        return;
    velo_texture_note *note = &notes->recipe.texture;
    const velo_level *map = &material->texture->levels[(int)note->mip_level];
    *note = (velo_texture_note){.filter = material->filter,
                                .affine = material->affine,
                                .mip_level = note->mip_level,
                                .width = map->width,
                                .height = map->height,
                                .x = texel_along(uv.x, map->width, material->wrap),
                                .y = texel_along(uv.y, map->height, material->wrap),
                                .color = texel};
}

velo_shadow_note *velo_note_light(velo_notes *notes, const velo_node *node, const velo_light *light,
                                  velo_reflected_light reflected)
{
    if (!notes)
        return NULL;
    velo_light_share *share = &notes->lights[notes->recipe.light_count++];
    *share = (velo_light_share){.node = node, .light = *light, .reflected = reflected};
    return &share->shadow;
}

void velo_note_share(velo_notes *notes, float visible, velo_color diffuse, velo_color specular)
{
    if (!notes)
        return;
    velo_light_share *share = &notes->lights[notes->recipe.light_count - 1];
    share->visible = visible;
    share->diffuse = diffuse;
    share->specular = specular;
}

void velo_note_shadow(velo_shadow_note *note, const velo_lens *lens, float depth, float stored,
                      const velo_node *caster)
{
    if (!note)
        return;
    const float map_depth = velo_depth_of_nearness(lens, stored);
    if (!note->tested || map_depth < note->map_depth)
        *note = (velo_shadow_note){true, depth, map_depth, caster};
}
