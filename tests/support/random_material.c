/* The textures and materials of a random scene. */
#include "support/dice.h"
#include "support/props.h"

static uint32_t random_alpha(rng *random, int kind, bool in_hole)
{
    if (kind == TEXTURE_TRANSLUCENT)
        return random_below(random, 256);
    return kind == TEXTURE_WITH_HOLES && in_hole ? 0 : 255;
}

void random_texture(rng *random, int kind, known_texture *made)
{
    const int sides[] = {3, 4, 5, 8, 13, 16, 22, TEXTURE_MAX_SIDE};
    made->width = sides[random_below(random, VELO_COUNT(sides))];
    made->height = sides[random_below(random, VELO_COUNT(sides))];

    /* Patches keep the smaller mipmaps unlike each other, and noise the neighbouring texels. */
    uint32_t patches[3][3];
    for (int i = 0; i < 9; i++)
        patches[i / 3][i % 3] = (uint32_t)random_bits(random);
    for (int i = 0; i < made->width * made->height; i++) {
        const int row = i / made->width * 3 / made->height;
        const int column = i % made->width * 3 / made->width;
        const uint32_t color = patches[row][column] ^ (random_bits(random) & 0x7f7f7f00);
        const bool in_hole = (2 * row + column) % 3 == 1;
        made->texels[i] = (color & 0xffffff00) | random_alpha(random, kind, in_hole);
    }
    made->texture = make_texture(made->width, made->height, made->texels);
}

static void choose_shading(dice *d, velo_material *material)
{
    const velo_shading shadings[] = {VELO_SHADING_PHONG, VELO_SHADING_UNLIT, VELO_SHADING_FLAT,
                                     VELO_SHADING_GOURAUD, VELO_SHADING_TOON};
    material->shading = shadings[roll_among(d, FEATURE_UNLIT, 4, 0.6F)];
    material->bands = 1 + random_below(&d->always, 5);
    if (roll(d, FEATURE_SPECULAR, 0.5F)) {
        material->specular = random_between(&d->detail, 0.2F, 1);
        material->shininess = exp2f(random_between(&d->detail, 1, 7));
    }
    if (roll(d, FEATURE_EMISSION, 0.15F)) {
        const velo_vec3 glow = random_vec3(&d->detail, 0, 0.3F);
        material->emission = (velo_color){glow.x, glow.y, glow.z, 1};
    }
}

static void choose_texture(dice *d, const known_texture *textures, velo_material *material)
{
    if (roll(d, FEATURE_TEXTURES, 0.5F))
        material->texture = textures[TEXTURE_OPAQUE].texture;
    if (roll(d, FEATURE_CUTOUTS, 0.2F)) {
        const bool soft_edged = random_chance(&d->detail, 0.25F);
        material->texture = textures[soft_edged ? TEXTURE_TRANSLUCENT : TEXTURE_WITH_HOLES].texture;
        if (soft_edged || random_chance(&d->detail, 0.5F))
            material->alpha = VELO_ALPHA_CUTOUT;
    }
    if (roll(d, FEATURE_BLENDED_ALPHA, 0.12F)) {
        const bool holes = random_chance(&d->detail, 0.3F);
        material->texture = textures[holes ? TEXTURE_WITH_HOLES : TEXTURE_TRANSLUCENT].texture;
        material->alpha =
            holes || random_chance(&d->detail, 0.5F) ? VELO_ALPHA_BLEND : VELO_ALPHA_AUTO;
    }
    material->filter = roll_among(d, FEATURE_BILINEAR, 2, 0.7F);
    material->wrap = roll(d, FEATURE_CLAMP, 0.3F) ? VELO_WRAP_CLAMP : VELO_WRAP_REPEAT;
    material->affine = roll(d, FEATURE_AFFINE, 0.15F);
    if (roll(d, FEATURE_UV_SCALE, 0.5F)) {
        material->uv_scale.x = random_between(&d->detail, -2, 3);
        material->uv_scale.y = random_between(&d->detail, 0.5F, 3);
    }
}

velo_material random_material(dice *d, const random_scene *made)
{
    velo_material material = velo_material_defaults();
    material.color = random_color(&d->always);
    material.line_width = random_between(&d->always, 0.7F, 3);
    choose_shading(d, &material);
    choose_texture(d, made->textures, &material);
    choose_reflection(d, made, &material);
    material.cull_back = roll(d, FEATURE_CULLING, 0.25F);
    if (roll(d, FEATURE_TRANSLUCENCY, 0.2F)) {
        material.opacity = random_between(&d->detail, 0.2F, 0.9F);
        material.color.a = random_chance(&d->detail, 0.3F) ? 0.8F : 1;
    }
    /* These dice are thrown on the side, which leaves the rest of each seed's scene as it is. */
    dice ink = *d;
    ink.always.state = ~ink.always.state;
    if (roll(&ink, FEATURE_OUTLINES, 0.1F)) {
        material.outline = random_between(&ink.detail, 0.7F, 3);
        material.outline_color = random_color(&ink.detail);
    }
    material.blend = roll(&ink, FEATURE_ADDITIVE, 0.06F) ? VELO_BLEND_ADD : VELO_BLEND_OVER;
    material.soft = roll(&ink, FEATURE_SOFT, 0.05F);
    return material;
}
