/* The environments of a random scene, and the materials that reflect them. */
#include "support/dice.h"
#include "support/props.h"

void random_cube(rng *random, known_cube *made)
{
    made->size = 1 + random_below(random, CUBE_MAX_SIDE);
    for (int i = 0; i < 6 * made->size * made->size; i++)
        made->texels[i] = (uint32_t)random_bits(random) | 0x202020ff;
    made->environment = make_cube(made->size, made->texels);
}

void choose_sky(dice *d, const random_scene *made)
{
    velo_settings *settings = velo_scene_settings(made->scene);
    if (roll(d, FEATURE_SKY, 0.35F))
        velo_scene_set_sky(made->scene, made->cubes[CUBE_OF_SKY].environment);
    if (roll(d, FEATURE_SKY_TURN, 0.6F))
        settings->sky_turn = random_between(&d->detail, -4, 4);
    settings->sky_up = roll(d, FEATURE_SKY_ON_Z, 0.4F) ? VELO_SKY_UP_Z : VELO_SKY_UP_Y;
}

void choose_reflection(dice *d, const random_scene *made, velo_material *material)
{
    if (roll(d, FEATURE_REFLECTION, 0.15F))
        material->reflect = fminf(random_between(&d->detail, 0.2F, 1.2F), 1);
    if (roll(d, FEATURE_OWN_ENVIRONMENT, 0.5F))
        material->environment = made->cubes[CUBE_OF_MATERIALS].environment;
}
