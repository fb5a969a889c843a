/* Additive blending. */
#include "support/picture.h"
#include "support/props.h"

ENGINE_TEST(light_adds_up_under_every_rule_and_number_of_samples)
{
    for (int i = 0; i < 3 * HIDDEN_COUNT; i++) {
        velo_scene *scene = plain_scene(8, 8);
        velo_scene_settings(scene)->hidden = i / 3;
        velo_scene_settings(scene)->samples = 1 << 2 * (i % 3);
        add_wall(scene, -4, unlit((velo_color){0.1F, 0.2F, 0.7F, 1}));
        add_wall(scene, -2, glowing((velo_color){0.2F, 0, 0.7F, 1}));
        add_wall(scene, -3, glowing((velo_color){0.6F, 0.2F, 0, 0.5F}));
        const picture image = render_and_free(engine, scene);
        assert_pixel(&image, 3, 5, pixel_of_light(0.6, 0.3, 1));
    }
}

ENGINE_TEST(it_is_hidden_by_what_is_opaque_and_dimmed_by_what_is_translucent)
{
    velo_scene *scene = plain_scene(8, 8);
    add_card(scene, (velo_extent){-1, 0, -1, 1}, -1, unlit(BLUE));
    add_wall(scene, -2, glowing((velo_color){0, 0.4F, 0, 1}));
    add_wall(scene, -3, unlit((velo_color){0, 0, 0, 0.75F}));
    add_wall(scene, -4, glowing((velo_color){0.8F, 0, 0, 1}));
    const picture image = render_and_free(engine, scene);
    assert_pixel(&image, 1, 4, BLUE_PIXEL);
    assert_pixel(&image, 6, 4, pixel_of_light(0.2, 0.4, 0));
}

ENGINE_TEST(crossing_lines_add_up)
{
    velo_scene *scene = plain_scene(9, 9);
    add_line(scene, velo_v3(-2, 0, -1), velo_v3(2, 0, -1), glowing(RED));
    add_line(scene, velo_v3(0, -9, -3), velo_v3(0, 9, -3), glowing(GREEN));
    const picture image = render_and_free(engine, scene);
    assert_pixel(&image, 4, 4, pixel_of_light(1, 1, 0));
}

ENGINE_TEST(it_shows_in_a_mirror_and_casts_no_shadow)
{
    velo_scene *scene = plain_scene(8, 8);
    velo_light sun = sun_along(velo_v3(0, 0, -1));
    sun.shadow = true;
    add_light(scene, sun);
    velo_material half_mirror = velo_material_defaults();
    half_mirror.color = BLUE;
    half_mirror.mirror = 0.5F;
    add_wall(scene, -2, half_mirror);
    add_card(scene, (velo_extent){-9, 9, -9, 9}, 1, glowing((velo_color){0.6F, 0, 0, 1}));
    const picture image = render_and_free(engine, scene);
    assert_pixel(&image, 4, 4, pixel_of_light(0.3, 0, 0.5));
}

/* Alpha is 0.4 + 0.2, and over black the pixel gives back the light, 0.4, 0.3, 0. */
ENGINE_TEST(on_a_clear_background_each_light_brings_the_alpha_of_its_brightest_part)
{
    velo_scene *scene = plain_scene(8, 8);
    velo_scene_settings(scene)->background = CLEAR;
    add_card(scene, (velo_extent){0, 1, -1, 1}, -1, glowing((velo_color){0.4F, 0.1F, 0, 1}));
    add_wall(scene, -2, glowing(BLACK));
    add_card(scene, (velo_extent){0, 3, -3, 3}, -3, glowing((velo_color){0, 0.2F, 0, 1}));
    const picture image = render_and_free(engine, scene);
    assert_pixel(&image, 1, 4, 0);
    assert_pixel(&image, 6, 4, (pixel_of_light(0.4 / 0.6, 0.3 / 0.6, 0) & ~0xffU) | 153);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_adds_up_under_every_rule_and_number_of_samples),
        cmocka_unit_test(it_is_hidden_by_what_is_opaque_and_dimmed_by_what_is_translucent),
        cmocka_unit_test(crossing_lines_add_up),
        cmocka_unit_test(it_shows_in_a_mirror_and_casts_no_shadow),
        cmocka_unit_test(on_a_clear_background_each_light_brings_the_alpha_of_its_brightest_part),
    };
    return run_on_each_engine(tests);
}
