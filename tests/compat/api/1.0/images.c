/* Errors, limits, images, environments, files and overlays. */
#include "program.h"

#include <stdlib.h>

static void tally(const char *text, void *context)
{
    *(int *)context += text[0] != '\0';
}

static void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

static picture filled(velo_color color)
{
    picture p = {0};
    velo_overlay_box(pixels_of(&p), (velo_rect){.right = SIDE, .bottom = SIDE}, 0, color);
    return p;
}

TEST(errors_keep_the_first_failure)
{
    velo_error error = {0};
    assert_true(strtol(velo_version(), NULL, 10) >= 1);
    assert_null(velo_image_load("absent.png", &error));
    assert_null(velo_image_create(0, 0, &error));
    assert_int_equal(error.code, VELO_ERROR_FILE);
    assert_non_null(strstr(error.message, "absent.png"));
    error.code = VELO_OK;
    assert_null(velo_image_create(0, 1, &error));
    assert_int_equal(error.code, VELO_ERROR_INVALID);
    error.code = VELO_OK;
    assert_null(velo_image_create(VELO_MAX_IMAGE_SIDE + 1, 1, &error));
    const velo_error_code code = error.code;
    assert_int_equal(code, VELO_ERROR_LIMIT);
    assert_true(code != VELO_ERROR_MEMORY && code != VELO_ERROR_UNSUPPORTED);
}

TEST(limits_are_numbers_that_the_preprocessor_can_compare)
{
#if VELO_MAX_IMAGE_PIXELS && VELO_MAX_IMAGE_SAMPLES && VELO_MAX_TEXTURE_SIDE &&                   \
    VELO_MAX_CUBE_SIDE && VELO_MAX_BAKE_SIDE && VELO_MAX_SHADOW_SIDE && VELO_MAX_SHADOW_TEXELS && \
    VELO_MAX_MESH_TRIANGLES && VELO_MAX_SCENE_TRIANGLES && VELO_MAX_SPRITES && VELO_MAX_NODES &&  \
    VELO_MAX_KEYS && VELO_MAX_ANIMATIONS && VELO_MAX_DETAILS && VELO_MAX_CAPTURES &&              \
    VELO_MAX_LIGHTS && VELO_MAX_BOUNCES && VELO_MAX_THREADS && VELO_MAX_RECORDING_BYTES &&        \
    VELO_MAX_FILE_BYTES && VELO_MAX_SCENE_BYTES && VELO_MAX_LINE_BYTES && VELO_MAX_GROUP_DEPTH
    velo_scene *scene = velo_scene_create(NULL);
    velo_node *node = velo_scene_root(scene);
    int depth = 0;
    while ((node = velo_node_add_group(node, NULL)) != NULL)
        depth++;
    assert_int_equal(depth, VELO_MAX_NODE_DEPTH);
    velo_scene_free(scene);
#else
    fail();
#endif
}

TEST(pixels_go_through_a_file)
{
    picture p = filled(RED);
    const velo_rect part = {.left = 1, .top = 2, .right = 9, .bottom = 6};
    assert_true(velo_pixels_save_png(velo_pixels_crop(pixels_of(&p), part), "red.png", NULL));
    velo_image *image = velo_image_load("red.png", NULL);
    const velo_pixels read = velo_image_pixels(image);
    assert_true(read.width == 8 && read.height == 4);
    assert_memory_equal(read.rgba + 3 * read.stride, "\xff\0\0\xff", 4);
    velo_texture *texture = velo_texture_load("red.png", NULL);
    assert_int_equal(velo_mip_width(texture, 0), 8);

    velo_environment *pair[] = {velo_environment_load("red.png", NULL),
                                velo_environment_from_panorama(read, NULL)};
    for (size_t i = 0; i < 2; i++) {
        assert_rgb(velo_sample_environment(pair[i], velo_v3(1, 2, 3)), 1, 0, 0);
        velo_environment_release(pair[i]);
    }
    velo_texture_release(texture);
    velo_image_free(image);
    remove("red.png");
}

TEST(a_sky_is_placed_by_its_settings)
{
    const velo_cube_face order[] = {VELO_CUBE_RIGHT,  VELO_CUBE_LEFT,  VELO_CUBE_TOP,
                                    VELO_CUBE_BOTTOM, VELO_CUBE_FRONT, VELO_CUBE_BACK};
    picture squares[] = {filled(RED),   filled(BLACK), filled(BLACK),
                         filled(GREEN), filled(BLUE),  filled(BLACK)};
    velo_pixels faces[6];
    for (int i = 0; i < 6; i++)
        faces[order[i]] = pixels_of(&squares[i]);
    const velo_cube_view right = velo_cube_face_view(VELO_CUBE_RIGHT);
    assert_vec3(right.forward, 1, 0, 0);
    assert_vec3(right.right, 0, 0, 1);
    assert_vec3(right.up, 0, 1, 0);

    velo_environment *sky = velo_environment_from_faces(faces, NULL);
    velo_scene *scene = dark_scene();
    velo_settings *settings = velo_scene_settings(scene);
    velo_scene_set_sky(scene, sky);
    assert_ptr_equal(velo_scene_sky(scene), sky);
    velo_environment_release(sky);
    assert_int_equal(settings->sky_up, VELO_SKY_UP_AUTO);
    assert_true(middle_shows(scene, BLUE));
    settings->sky_up = VELO_SKY_UP_Z;
    assert_true(middle_shows(scene, GREEN));
    settings->sky_up = VELO_SKY_UP_Y;
    settings->sky_turn = velo_radians(90);
    assert_true(middle_shows(scene, RED));
    velo_scene_free(scene);
}

TEST(scenes_and_models_come_from_files)
{
    int images = 0, warnings = 0;
    picture p = filled(GREEN);
    assert_true(velo_pixels_save_png(pixels_of(&p), "green.png", NULL));
    write_file("sail.obj", "v -1 -1 -1\nv 1 -1 -1\nv 0 1 -1\nf 1 2 3\n");
    const char *statements[] = {"material leaf texture=green.png", "box material=leaf",
                                "image size=8x4"};
    velo_error error = {.on_warning = tally, .context = &warnings};
    velo_load_options options = velo_load_options_defaults();
    options.statements = statements;
    options.statement_count = COUNT(statements);
    options.on_image = tally;
    options.context = &images;
    options.file_lights = true; /* It has none, which is worth a warning. */
    velo_scene *scene = velo_scene_load("sail.obj", &options, &error);
    assert_true(images == 1 && warnings == 1);
    assert_true(velo_render_png(scene, "green.png", &error));
    velo_image *image = velo_image_load("green.png", &error);
    assert_int_equal(velo_image_pixels(image).width, 8);
    velo_image_free(image);
    velo_scene_free(scene);
    options.file_camera = "1";
    assert_null(velo_scene_load("sail.obj", &options, NULL));

    scene = velo_scene_from_statements(&statements[2], 1, &error);
    const velo_node *sail = velo_node_add_model(velo_scene_root(scene), "sail.obj", &error);
    assert_vec3(velo_node_bounds(sail).high, 1, 1, -1);
    assert_int_equal(velo_scene_settings(scene)->height, 4);
    velo_scene_free(scene);
    remove("sail.obj");
    remove("green.png");
}

TEST(overlays_draw_over_pixels)
{
    picture p = filled(BLACK), green = filled(GREEN);
    velo_overlay_line(pixels_of(&p), velo_v2(-9, 4), velo_v2(99, 4), 2, RED);
    velo_overlay_picture(pixels_of(&p), (velo_rect){.top = 9, .right = 3, .bottom = 11},
                         pixels_of(&green));
    assert_true(count_of(&p, RED) == 2 * SIDE && count_of(&p, GREEN) == 6);

    const velo_font_style styles[] = {VELO_FONT_REGULAR, VELO_FONT_BOLD, VELO_FONT_MONO,
                                      VELO_FONT_BUILTIN};
    for (size_t i = 0; i < COUNT(styles); i++) {
        velo_font *font = velo_font_create(styles[i], 20, NULL);
        assert_within(velo_font_measure(font, "H\nH").y, 40, 1);
        p = filled(BLACK);
        velo_overlay_text(pixels_of(&p), font, velo_v2(0, 0), "H", WHITE);
        assert_in_range(count_of(&p, BLACK), SIDE * SIDE / 2, SIDE * SIDE - 10);
        velo_font_free(font);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(errors_keep_the_first_failure),
        cmocka_unit_test(limits_are_numbers_that_the_preprocessor_can_compare),
        cmocka_unit_test(pixels_go_through_a_file),
        cmocka_unit_test(a_sky_is_placed_by_its_settings),
        cmocka_unit_test(scenes_and_models_come_from_files),
        cmocka_unit_test(overlays_draw_over_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
