/* Random scenes against the ray caster. Every test has seeds of its own, so the seed in a failure's
 * message, with that test's features, makes the scene again. */
#include "oracle/oracle.h"

#define CASTABLE (ALL_FEATURES & ~LINE_FEATURES)

/* Excuses must stay rare, or they would hide a fault that moves every edge a little. */
static void check_seeds(velo_engine engine, int first, int count, feature_set features,
                        double excusable_share)
{
    verdict total = {0};
    for (int seed = first; seed < first + count; seed++) {
        random_scene made = random_scene_create(seed, features);
        const picture image = render(engine, made.scene);
        judge_picture(&made, &image, &total);
        random_scene_free(&made);
    }
    print_message("%ld of %ld pixels were excused\n", total.excused, total.pixels);
    assert_that(total.wrong_pictures == 0, "%d pictures are wrong", total.wrong_pictures);
    assert_that(total.excused <= excusable_share * total.pixels, "that is too many");
}

ENGINE_TEST(scenes_without_shadows_match_the_ray_caster)
{
    check_seeds(engine, 1000, 250, CASTABLE & ~WITH(SHADOWS) & ~WITH(TINY_TRIANGLES), 0.001);
}

ENGINE_TEST(scenes_with_shadows_match_the_ray_caster)
{
    check_seeds(engine, 2000, 100, CASTABLE & ~WITH(TINY_TRIANGLES), 0.025);
}

ENGINE_TEST(scenes_with_tiny_triangles_match_the_ray_caster)
{
    check_seeds(engine, 3000, 40, CASTABLE & ~WITH(SAMPLES), 0.025);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scenes_without_shadows_match_the_ray_caster),
        cmocka_unit_test(scenes_with_shadows_match_the_ray_caster),
        cmocka_unit_test(scenes_with_tiny_triangles_match_the_ray_caster),
    };
    return run_on_each_engine(tests);
}
