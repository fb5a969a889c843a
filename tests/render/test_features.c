/* Comparing random scenes proves nothing about a feature that never shows in them. */
#include "support/picture.h"
#include "support/random_scene.h"

enum { SCENES_WANTED = 10, MOST_SEEDS = 1000 };

/* These are left out once they have shown often enough. */
#define SLOW_FEATURES (WITH(TINY_TRIANGLES) | WITH(SAMPLES) | LINE_FEATURES)

static picture render_seed(velo_engine engine, int seed, feature_set features)
{
    random_scene made = random_scene_create(seed, features);
    /* The question is only whether pixels change, and coarse shadows answer it sooner. */
    velo_scene_settings(made.scene)->shadow_size = 24;
    const picture image = render(engine, made.scene);
    random_scene_free(&made);
    return image;
}

static feature_set rolled_by(int seed, feature_set features)
{
    random_scene made = random_scene_create(seed, features);
    random_scene_free(&made);
    return made.rolled;
}

ENGINE_TEST(each_feature_changes_pixels_in_ten_scenes)
{
    int shown[FEATURE_COUNT] = {0};
    feature_set wanted = ALL_FEATURES;
    for (int seed = 1; wanted && seed <= MOST_SEEDS; seed++) {
        const feature_set all = wanted | (ALL_FEATURES & ~SLOW_FEATURES);
        const feature_set candidates = rolled_by(seed, all) & wanted;
        if (!candidates)
            continue;
        const picture with = render_seed(engine, seed, all);
        for (int feature = 0; feature < FEATURE_COUNT; feature++) {
            if (!(candidates & FEATURE_BIT(feature)))
                continue;
            const picture without = render_seed(engine, seed, all & ~FEATURE_BIT(feature));
            shown[feature] += count_differences(&with, &without, 2) > 0;
            if (shown[feature] == SCENES_WANTED)
                wanted &= ~FEATURE_BIT(feature);
        }
    }
    for (int feature = 0; feature < FEATURE_COUNT; feature++)
        assert_that(shown[feature] == SCENES_WANTED, "%s shows in only %d scenes",
                    feature_name(feature), shown[feature]);
}

ENGINE_TEST(features_that_were_not_rolled_change_nothing)
{
    for (int seed = 1; seed <= 10; seed++) {
        const picture all = render_seed(engine, seed, ALL_FEATURES);
        const picture few = render_seed(engine, seed, rolled_by(seed, ALL_FEATURES));
        assert_that(count_differences(&all, &few, 0) == 0, "seed %d differs", seed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_feature_changes_pixels_in_ten_scenes),
        cmocka_unit_test(features_that_were_not_rolled_change_nothing),
    };
    return run_on_each_engine(tests);
}
