/* The renderer as a caller meets it: its pixels, its errors, its warnings and its threads. */
#include "support/folder.h"
#include "support/picture.h"
#include "support/props.h"
#include "support/random_scene.h"

#include <pthread.h>

static warning_log warnings_of(velo_engine engine, velo_scene *scene)
{
    warning_log log;
    velo_error error = error_with_log(&log);
    picture image = blank_picture(8, 8);
    assert_true(try_render(engine, scene, picture_pixels(&image), &error));
    velo_scene_free(scene);
    return log;
}

static void check_warning(velo_engine engine, velo_scene *scene, const char *reason)
{
    const warning_log log = warnings_of(engine, scene);
    assert_contains(log.text, reason);
    assert_int_equal(log.count, 1);
}

static velo_scene *scene_with_wall(float z, velo_material material)
{
    velo_scene *scene = plain_scene(8, 8);
    add_wall(scene, z, material);
    return scene;
}

ENGINE_TEST(an_empty_picture_gets_a_warning_that_says_why)
{
    check_warning(engine, plain_scene(8, 8), "no shape");
    check_warning(engine, scene_with_wall(2, unlit(RED)), "behind");
    check_warning(engine, scene_with_wall(-2, velo_material_defaults()), "no light");
    check_warning(engine, scene_with_wall(-0.001F, unlit(RED)), "near");

    velo_material one_sided = unlit(RED);
    one_sided.cull_back = true;
    velo_scene *scene = scene_with_wall(2, one_sided);
    velo_scene_camera(scene)->target = velo_v3(0, 0, 1);
    check_warning(engine, scene, "culled");

    scene = scene_with_wall(-9, unlit(RED));
    velo_scene_camera(scene)->far_depth = 5;
    check_warning(engine, scene, "far");

    scene = scene_with_wall(-2, unlit(RED));
    velo_scene_settings(scene)->clip = VELO_CLIP_VERTEX;
    check_warning(engine, scene, "clip");

    scene = plain_scene(8, 8);
    add_card(scene, (velo_extent){5, 6, 0, 1}, -1, unlit(RED));
    check_warning(engine, scene, "outside");
}

ENGINE_TEST(a_picture_with_something_in_it_gets_no_warning)
{
    assert_int_equal(warnings_of(engine, scene_with_wall(-2, unlit(RED))).count, 0);
    assert_int_equal(
        warnings_of(engine, scene_with_wall(-2, unlit((velo_color){1, 0, 0, 0.5F}))).count, 0);
    velo_material glowing = velo_material_defaults();
    glowing.emission = RED;
    assert_int_equal(warnings_of(engine, scene_with_wall(-2, glowing)).count, 0);

    velo_scene *scene = plain_scene(8, 8);
    add_line(scene, velo_v3(-1, -1, -2), velo_v3(1, 1, -2), velo_material_defaults());
    assert_int_equal(warnings_of(engine, scene).count, 0);
}

ENGINE_TEST(a_render_stays_within_the_callers_view)
{
    velo_scene *scene = scene_with_wall(-2, unlit(RED));
    picture image = blank_picture(20, 10);
    const velo_pixels part = {&image.rgba[(2 * 20 + 3) * 4], 13, 5, 80};
    assert_true(try_render(engine, scene, part, NULL));
    assert_int_equal(count_pixels(&image, RED_PIXEL), 13 * 5);
    assert_int_equal(count_pixels(&image, 0), 200 - 13 * 5);
    assert_pixel(&image, 15, 6, RED_PIXEL);
    velo_scene_free(scene);
}

static void check_setting_refused(velo_engine engine, velo_settings settings, const char *reason)
{
    velo_scene *scene = scene_with_wall(-2, unlit(RED));
    *velo_scene_settings(scene) = settings;
    picture image = blank_picture(8, 8);
    velo_error error = {0};
    assert_false(try_render(engine, scene, picture_pixels(&image), &error));
    assert_contains(error.message, reason);
    assert_int_equal(count_pixels(&image, 0), 64);
    velo_scene_free(scene);
}

ENGINE_TEST(senseless_settings_are_refused_and_no_pixel_changes)
{
    velo_settings samples = velo_settings_defaults(), bounces = samples, shadows = samples,
                  rule = samples;
    samples.samples = 3;
    bounces.bounces = VELO_MAX_BOUNCES + 1;
    shadows.shadow_size = 7;
    rule.hidden = (velo_hidden)HIDDEN_COUNT;
    check_setting_refused(engine, samples, "samples=3");
    check_setting_refused(engine, bounces, "bounces=17");
    check_setting_refused(engine, shadows, "shadow-size=7");
    check_setting_refused(engine, rule, "hidden");
}

enum { SCENES = 8 };

typedef struct {
    velo_engine engine;
    const random_scene *scenes;
    picture pictures[SCENES];
    velo_error error;
} render_job;

/* Failures wait in the job, because cmocka cannot fail a test from another thread. */
static void *render_all(void *context)
{
    render_job *job = context;
    velo_renderer_options options = velo_renderer_options_defaults();
    options.engine = job->engine;
    velo_renderer *renderer = velo_renderer_create(&options, &job->error);
    for (int i = 0; i < SCENES; i++) {
        const velo_settings *settings = velo_scene_settings(job->scenes[i].scene);
        job->pictures[i] = blank_picture(settings->width, settings->height);
        velo_render(renderer, job->scenes[i].scene, picture_pixels(&job->pictures[i]), &job->error);
    }
    velo_renderer_free(renderer);
    return NULL;
}

/* Each thread keeps one renderer, so this also shows that no frame leaves a mark on the next. */
ENGINE_TEST(two_threads_render_the_same_scenes_at_once)
{
    random_scene scenes[SCENES];
    for (int i = 0; i < SCENES; i++)
        scenes[i] = random_scene_create(i, ALL_FEATURES);
    render_job here = {.engine = engine, .scenes = scenes}, there = here;
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, render_all, &there), 0);
    render_all(&here);
    assert_int_equal(pthread_join(thread, NULL), 0);
    assert_ok(&here.error);
    assert_ok(&there.error);
    for (int i = 0; i < SCENES; i++) {
        const picture alone = render(engine, scenes[i].scene);
        assert_int_equal(count_differences(&alone, &here.pictures[i], 0), 0);
        assert_int_equal(count_differences(&alone, &there.pictures[i], 0), 0);
        random_scene_free(&scenes[i]);
    }
}

TEST(a_scene_goes_to_a_png_at_its_own_size_or_leaves_it_alone)
{
    velo_scene *scene = scene_with_wall(-2, unlit(velo_color_hex(0x336699)));
    velo_scene_settings(scene)->width = 5;
    const char *path = folder_path(*state, "a.png");
    assert_true(velo_render_png(scene, path, NULL));

    velo_error error = {0};
    velo_scene_camera(scene)->fov = 0;
    assert_false(velo_render_png(scene, path, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "fov=0");
    assert_false(velo_render_png(NULL, path, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "scene");
    velo_scene_free(scene);

    velo_image *image = velo_image_load(path, NULL);
    assert_int_equal(velo_image_pixels(image).width, 5);
    assert_int_equal(velo_image_pixels(image).height, 8);
    assert_memory_equal(velo_image_pixels(image).rgba, "\x33\x66\x99\xff", 4);
    velo_image_free(image);
}

int main(void)
{
    const struct CMUnitTest engine_tests[] = {
        cmocka_unit_test(an_empty_picture_gets_a_warning_that_says_why),
        cmocka_unit_test(a_picture_with_something_in_it_gets_no_warning),
        cmocka_unit_test(a_render_stays_within_the_callers_view),
        cmocka_unit_test(senseless_settings_are_refused_and_no_pixel_changes),
        cmocka_unit_test(two_threads_render_the_same_scenes_at_once),
    };
    const struct CMUnitTest tests[] = {
        folder_test(a_scene_goes_to_a_png_at_its_own_size_or_leaves_it_alone),
    };
    return run_on_each_engine(engine_tests) + cmocka_run_group_tests(tests, NULL, NULL);
}
