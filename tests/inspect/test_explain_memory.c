#include "support/allocations.h"
#include "support/props.h"

static bool explain_the_pixel(const void *scene, velo_error *error)
{
    velo_pixel_history *history = velo_explain_pixel(scene, 1, 1, 0, 0, error);
    const bool done = history != NULL;
    velo_pixel_history_free(history);
    return done;
}

TEST(a_history_survives_any_lack_of_memory)
{
    velo_scene *scene = plain_scene(1, 1);
    velo_scene_settings(scene)->samples = 4;
    velo_light sun = sun_along(velo_v3(0.1F, 0, 1));
    sun.shadow = true;
    add_light(scene, sun);
    add_wall(scene, -3, perfect_mirror());
    add_wall(scene, 9, velo_material_defaults());
    add_wall(scene, -2, unlit((velo_color){0, 1, 0, 0.5F}));
    fail_each_allocation("explaining a pixel", explain_the_pixel, scene);
    velo_scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_history_survives_any_lack_of_memory)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
