/* An outside view with bad arguments, or too little memory. */
#include "inspect/outside.h"
#include "support/allocations.h"

static bool try_outside(const void *scene, velo_error *error)
{
    picture image = coordinates(), outside = blank_picture(96, 96);
    velo_renderer_options how = velo_renderer_options_defaults();
    how.threads = 1;
    velo_renderer *renderer = velo_renderer_create(&how, error);
    const bool done = velo_render_outside(renderer, scene, picture_pixels(&image), NULL, NULL,
                                          picture_pixels(&outside), error);
    velo_renderer_free(renderer);
    return done;
}

TEST(running_out_of_memory_loses_nothing)
{
    velo_scene *scene = plain_scene(SMALL, SMALL);
    add_wall(scene, -3, unlit(WHITE));
    fail_each_allocation("the outside view", try_outside, scene);
    velo_scene_free(scene);
}

TEST(bad_arguments_are_refused_and_the_renderer_goes_on)
{
    velo_error error = {0};
    velo_scene *scene = plain_scene(SMALL, SMALL);
    add_wall(scene, -3, unlit(RED));
    velo_renderer *renderer = velo_renderer_create(NULL, &error);
    picture image = coordinates(), outside = blank_picture(1, 1);
    const velo_pixels in = picture_pixels(&image), out = picture_pixels(&outside);
    velo_outside_options options = velo_outside_options_defaults();
    options.observer.projection = VELO_PROJECTION_SPHERICAL;
    assert_false(velo_render_outside(renderer, scene, in, &options, NULL, out, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "planar or parallel");
    assert_false(velo_render_outside(renderer, NULL, in, NULL, NULL, out, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "scene is NULL");
    assert_false(velo_render_outside(renderer, scene, (velo_pixels){0}, NULL, NULL, out, NULL));

    velo_font *font = velo_font_create(VELO_FONT_BUILTIN, 12, &error);
    assert_true(velo_render_outside(renderer, scene, in, NULL, font, out, &error));
    assert_true(velo_render(renderer, scene, in, &error));
    assert_int_equal(count_pixels(&image, RED_PIXEL), SMALL * SMALL);
    velo_font_free(font);
    velo_renderer_free(renderer);
    velo_scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_out_of_memory_loses_nothing),
        cmocka_unit_test(bad_arguments_are_refused_and_the_renderer_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
