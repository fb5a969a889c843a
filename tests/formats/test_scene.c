/* The statements of scene files that are not shapes. */
#include "formats/loading.h"

/* sRGB 0x66, or 0.4, in linear light. */
#define GREY 0.132868f

static velo_camera load_camera(loader *t, const char *text)
{
    load_scene(t, text);
    return *velo_scene_camera(t->scene);
}

static velo_settings load_settings(loader *t, const char *text)
{
    load_scene(t, text);
    return *velo_scene_settings(t->scene);
}

LOADER_TEST(an_empty_file_gives_the_defaults)
{
    const velo_settings settings = load_settings(t, "# nothing yet\n");
    assert_true(settings.width == 800 && settings.height == 600 && settings.samples == 1);
    assert_true(settings.auto_light && velo_scene_camera(t->scene)->auto_frame);
    assert_int_equal(info_of(t).shapes, 0);
}

LOADER_TEST(image_and_render_fill_the_settings)
{
    const velo_settings s = load_settings(
        t, "image size=1x1 samples=16\nimage size=64x48 background=#ff660033\n"
           "render hidden=zsort-object clip=vertex bounces=5 shadow-size=64 shadow-filter=hard\n"
           "render shadow-bias=0.5 wireframe=overlay wire-color=0,0.4,1");
    assert_true(s.width == 64 && s.height == 48 && s.samples == 16);
    assert_color_near(s.background, (velo_color){1, GREY, 0, 0.2f}, 1e-5);
    assert_true(s.hidden == VELO_HIDDEN_ZSORT_OBJECT && s.clip == VELO_CLIP_VERTEX);
    assert_true(s.bounces == 5 && s.shadow_size == 64 && s.shadow_filter == VELO_SHADOW_HARD);
    assert_true(s.shadow_bias == 0.5f && s.wireframe == VELO_WIREFRAME_OVERLAY);
    assert_color_near(s.wire_color, (velo_color){0, GREY, 1, 1}, 1e-5);
}

LOADER_TEST(other_spellings_mean_the_same)
{
    static const char *const texts[] = {
        "IMAGE Size=64X48 Background=#FF6600\nRender CLIP=Centre wireframe=true shadow_bias=.5",
        "image size = 64 x 48 background = #f60 # note\nrender clip= center wireframe =on "
        "shadow\u2011bias=0,5",
        "image size=64\u00d748 background=1, 0.4 ,0\nrender clip=\"center\" wireframe=yes "
        "wire-colour=#000f shadow-bias=5e-1 bounces=2.0",
    };
    for (size_t i = 0; i < VELO_COUNT(texts); i++) {
        const velo_settings s = load_settings(t, texts[i]);
        assert_true(s.width == 64 && s.height == 48 && s.shadow_bias == 0.5f);
        assert_true(s.clip == VELO_CLIP_CENTER && s.wireframe == VELO_WIREFRAME_ON);
        assert_color_near(s.background, (velo_color){1, GREY, 0, 1}, 1e-5);
    }
}

LOADER_TEST(camera_fills_the_camera)
{
    const velo_camera c =
        load_camera(t, "camera eye=1,2,3 target=4,5,6 up=0,0,1 projection=spherical fov=90\u00b0\n"
                       "camera near=0.5 far=9 view-angle=180,45 shift=0.25");
    assert_true(!c.auto_frame && c.auto_size && c.projection == VELO_PROJECTION_SPHERICAL);
    assert_vec3_near(c.eye, velo_v3(1, 2, 3), 0);
    assert_vec3_near(c.target, velo_v3(4, 5, 6), 0);
    assert_vec3_near(c.up, velo_v3(0, 0, 1), 0);
    assert_near(c.fov, VELO_PI / 2, 1e-6);
    assert_vec2_near(c.view_angle, velo_v2(VELO_PI, VELO_PI / 4), 1e-6);
    assert_true(c.near_depth == 0.5f && c.far_depth == 9 && c.shift == 0.25f);
    assert_true(isinf(load_camera(t, "camera far=9\ncamera far=none").far_depth));
}

LOADER_TEST(a_given_size_of_view_is_kept)
{
    velo_camera c = load_camera(t, "camera width=7");
    assert_true(c.auto_frame && !c.auto_size && c.width == 7);
    c = load_camera(t, "camera height=8");
    assert_true(!c.auto_size && c.height == 8);
    c = load_camera(t, "camera screen=9");
    assert_true(!c.auto_size && c.screen == 9);
}

LOADER_TEST(the_last_kind_of_zoom_wins)
{
    velo_camera c = load_camera(t, "camera focal=300 fov-y=45");
    assert_int_equal(c.zoom, VELO_ZOOM_FOV_Y);
    assert_near(c.fov_y, VELO_PI / 4, 1e-6);
    c = load_camera(t, "camera fov-y=45\ncamera focal=300");
    assert_true(c.zoom == VELO_ZOOM_FOCAL && c.focal == 300);
    c = load_camera(t, "camera near=1 frustum=-1,2,-3,4,5,6 far=7");
    assert_true(c.zoom == VELO_ZOOM_FRUSTUM && c.near_depth == 5 && c.far_depth == 7);
    assert_true(c.frustum.left == -1 && c.frustum.right == 2);
    assert_true(c.frustum.bottom == -3 && c.frustum.top == 4);
    assert_int_equal(load_camera(t, "camera focal=300 fov=50").zoom, VELO_ZOOM_FOV);
}

LOADER_TEST(a_later_line_may_mend_an_earlier)
{
    assert_near(load_camera(t, "camera fov=360\nbox\ncamera projection=cylindrical").fov,
                2 * VELO_PI, 1e-6);
    assert_false(load_camera(t, "camera eye=0,0,0\ncamera target=0,0,-1").auto_frame);
}

LOADER_TEST(a_target_without_an_eye_gets_a_warning)
{
    load_scene(t, "box\ncamera target=1,2,3");
    assert_one_warning(t, "a.velo:2: target is ignored");
}

LOADER_TEST(ambient_is_colour_times_intensity)
{
    const velo_settings s = load_settings(t, "ambient intensity=0.5\nambient color=#ff6600");
    assert_false(s.auto_light);
    assert_color_near(s.ambient, (velo_color){0.5f, GREY / 2, 0, 1}, 1e-5);
    assert_near(load_settings(t, "ambient").ambient.g, 1, 0);
    assert_near(load_settings(t, "light sun").ambient.g, 0, 0);
}

LOADER_TEST(lights_are_nodes)
{
    velo_node *sun = load_scene(t, "light sun direction=1,-2,3 color=#f60 intensity=2 shadow=yes\n"
                                   "group at=0,5,0\n"
                                   "  light spot name=lamp position=1,2,3 angle=90 softness=0.5\n"
                                   "end\n"
                                   "light point falloff=square name=bulb");
    const velo_light *light = velo_node_light(sun);
    assert_true(light->kind == VELO_LIGHT_SUN && light->intensity == 2 && light->shadow);
    assert_vec3_near(light->direction, velo_v3(1, -2, 3), 0);
    assert_color_near(light->color, (velo_color){1, GREY, 0, 1}, 1e-5);

    velo_node *lamp = velo_node_find(velo_scene_root(t->scene), "lamp");
    light = velo_node_light(lamp);
    assert_true(light->kind == VELO_LIGHT_SPOT && light->softness == 0.5f && !light->shadow);
    assert_near(light->angle, VELO_PI / 2, 1e-6);
    assert_vec3_near(velo_mat4_point(velo_node_world_transform(lamp), light->position),
                     velo_v3(1, 7, 3), 0);

    light = velo_node_light(velo_node_find(velo_scene_root(t->scene), "bulb"));
    assert_true(light->kind == VELO_LIGHT_POINT && light->falloff == VELO_FALLOFF_SQUARE);
}

LOADER_TEST(a_material_takes_every_key_and_may_come_after_its_use)
{
    write_red_png(t, "art/my red.png");
    const velo_material *m = velo_node_material(load_scene(
        t, "plane material=\"old Oak\"\n"
           "material \"Old oak\" color=#666 emission=#006600 shading=toon bands=5 specular=0.5 "
           "shininess=8 opacity=0.25 mirror=0.75 cull=back line-width=3 filter=nearest wrap=clamp "
           "texture=\"Art\\My Red.png\" uv-scale=2,3 alpha=cutout interpolation=affine"));
    assert_color_near(m->color, (velo_color){GREY, GREY, GREY, 1}, 1e-5);
    assert_color_near(m->emission, (velo_color){0, GREY, 0, 1}, 1e-5);
    assert_true(m->shading == VELO_SHADING_TOON && m->bands == 5);
    assert_true(m->specular == 0.5f && m->shininess == 8 && m->line_width == 3);
    assert_true(m->opacity == 0.25f && m->mirror == 0.75f && m->cull_back && m->affine);
    assert_true(m->texture && m->filter == VELO_FILTER_NEAREST && m->wrap == VELO_WRAP_CLAMP);
    assert_int_equal(m->alpha, VELO_ALPHA_CUTOUT);
    assert_vec2_near(m->uv_scale, velo_v2(2, 3), 0);
}

LOADER_TEST(a_texture_is_loaded_once_unless_its_alpha_is_ignored)
{
    write_png(t, "clear.png", (uint32_t[]){0x00ff0000}, 1);
    const velo_node *first =
        load_scene(t, "material a texture=clear.png alpha=ignore\nmaterial b texture=clear.png\n"
                      "material c texture=./clear.png\n"
                      "box material=a\nbox material=b\nbox material=c");
    assert_int_equal(info_of(t).textures, 2);
    assert_color_near(texel(velo_node_material(first), 0), (velo_color){0, 1, 0, 1}, 1e-4);
    assert_near(texel(velo_node_material(velo_node_next_sibling(first)), 0).a, 0, 0);
}

LOADER_TEST(a_second_definition_changes_a_material)
{
    const velo_material *m = velo_node_material(
        load_scene(t, "material m specular=1 opacity=0.5\nbox material=m\nmaterial m specular=2"));
    assert_true(m->specular == 2 && m->opacity == 0.5f);
    assert_one_warning(t, "a.velo:3: this material is already defined");
}

LOADER_TEST(the_callers_statements_come_last_and_are_named_in_errors)
{
    load_scene(t, "camera fov=30 near=2\nmaterial m\nbox material=m");
    try_loading(t, "a.velo", "camera fov=90");
    assert_near(velo_scene_camera(t->scene)->fov, VELO_PI / 2, 1e-6);
    assert_near(velo_scene_camera(t->scene)->near_depth, 2, 0);
    try_loading(t, "a.velo", "material m opacity=0.5");
    assert_near(velo_node_material(velo_node_first_child(velo_scene_root(t->scene)))->opacity, 0.5,
                0);
    assert_int_equal(t->warnings.count, 0);

    try_loading(t, "a.velo", "camera fov=200");
    assert_failed(&t->error, VELO_ERROR_INVALID, "in 'camera fov=200': fov=200 is too wide");
    try_loading(t, "a.velo", "camra");
    assert_failed(&t->error, VELO_ERROR_INVALID, "in 'camra': ");
}

LOADER_TEST(paths_in_the_callers_statements_start_from_the_current_folder)
{
    load_file(t, "scenes/a.velo", "");
    write_red_png(t, "red.png");
    folder_enter(t->folder);
    try_loading(t, "scenes/a.velo", "material m texture=red.png");
    assert_ok(&t->error);
}

LOADER_TEST(numbers_may_be_written_as_programs_and_locales_print_them)
{
    const velo_settings s =
        load_settings(t, "image size=64.0x48.0 samples=4.000000\ncamera shift=-0,125");
    assert_true(s.width == 64 && s.height == 48 && s.samples == 4);
    assert_near(velo_scene_camera(t->scene)->shift, -0.125, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        loader_test(an_empty_file_gives_the_defaults),
        loader_test(image_and_render_fill_the_settings),
        loader_test(other_spellings_mean_the_same),
        loader_test(camera_fills_the_camera),
        loader_test(a_given_size_of_view_is_kept),
        loader_test(the_last_kind_of_zoom_wins),
        loader_test(a_later_line_may_mend_an_earlier),
        loader_test(a_target_without_an_eye_gets_a_warning),
        loader_test(ambient_is_colour_times_intensity),
        loader_test(lights_are_nodes),
        loader_test(a_material_takes_every_key_and_may_come_after_its_use),
        loader_test(a_texture_is_loaded_once_unless_its_alpha_is_ignored),
        loader_test(a_second_definition_changes_a_material),
        loader_test(the_callers_statements_come_last_and_are_named_in_errors),
        loader_test(paths_in_the_callers_statements_start_from_the_current_folder),
        loader_test(numbers_may_be_written_as_programs_and_locales_print_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
