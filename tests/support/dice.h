/* What the files that make random scenes share. */
#ifndef TESTS_SUPPORT_DICE_H
#define TESTS_SUPPORT_DICE_H

#include "support/random.h"
#include "support/random_scene.h"

/* A scene must stay the same when a feature is taken out, so `always` is never drawn from under a
 * condition that depends on one. What a feature needs comes from `detail`, which each roll seeds.
 */
typedef struct {
    rng always, detail;
    feature_set allowed, *rolled;
} dice;

/* Whether to use a feature here. */
static inline bool roll(dice *d, scene_feature feature, float chance)
{
    d->detail.state = random_bits(&d->always);
    const feature_set won =
        random_chance(&d->detail, chance) ? d->allowed & FEATURE_BIT(feature) : 0;
    *d->rolled |= won;
    return won != 0;
}

/* Picks one of `count` neighbouring features, and returns its place among them counting from 1.
 * Returns 0 if the roll fails. */
static inline int roll_among(dice *d, scene_feature first, int count, float chance)
{
    const int pick = random_below(&d->always, count);
    return roll(d, first + pick, chance) ? 1 + pick : 0;
}

/* Dice for the whole of what the last roll has decided to add. */
static inline dice detail_dice(dice *d)
{
    return (dice){.always = {random_bits(&d->detail)}, .allowed = d->allowed, .rolled = d->rolled};
}

/* Chooses the settings and the camera. */
void random_view(dice *d, velo_scene *scene);

void random_texture(rng *random, int kind, known_texture *made);
velo_material random_material(dice *d, const random_scene *made);

void random_cube(rng *random, known_cube *made);
void choose_sky(dice *d, const random_scene *made);
void choose_reflection(dice *d, const random_scene *made, velo_material *material);

#endif
