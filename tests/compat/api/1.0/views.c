/* Cameras, a scene's settings, and renderers. */
#include "program.h"

static velo_vec2 appears_at(velo_camera camera, velo_vec3 point)
{
    velo_viewfinder finder;
    velo_vec2 pixel = {0};
    assert_true(velo_viewfinder_from_camera(&camera, 200, 100, &finder, NULL));
    assert_true(velo_viewfinder_project(&finder, point, &pixel));
    return pixel;
}

/* The point is 36.87 degrees, or 0.6435 radians, to the right, and 5 from the axis. */
TEST(each_projection_has_its_formula)
{
    const float radian = (float)(400 / VELO_PI), bearing = 100 + 0.6435f * radian;
    const struct {
        velo_projection projection;
        velo_vec2 pixel;
    } cases[] = {{VELO_PROJECTION_PLANAR, {175, 25}},
                 {VELO_PROJECTION_PARALLEL, {160, 30}},
                 {VELO_PROJECTION_CYLINDRICAL, {bearing, 50 - radian / 5}},
                 {VELO_PROJECTION_CYLINDRICAL_PARALLEL, {bearing, 40}},
                 {VELO_PROJECTION_SPHERICAL, {bearing, 50 - radian * atanf(0.2f)}},
                 {VELO_PROJECTION_HYBRID, {160, 30}}};
    velo_camera camera = plain_camera();
    camera.width = camera.height = 10;
    camera.screen = 5;
    for (size_t i = 0; i < COUNT(cases); i++) {
        camera.projection = cases[i].projection;
        assert_vec2(appears_at(camera, velo_v3(3, 1, -4)), cases[i].pixel.x, cases[i].pixel.y);
    }
}

TEST(there_are_four_ways_to_zoom)
{
    const velo_zoom zooms[] = {VELO_ZOOM_FOV, VELO_ZOOM_FOV_Y, VELO_ZOOM_FOCAL, VELO_ZOOM_FRUSTUM};
    const float focal_lengths[] = {100, 50, 80, 40};
    velo_camera camera = plain_camera();
    camera.fov_y = velo_radians(90);
    camera.focal = 80;
    camera.near_depth = 2;
    camera.frustum = (velo_extent){.left = -5, .right = 5, .bottom = -2.5f, .top = 2.5f};
    for (size_t i = 0; i < COUNT(zooms); i++) {
        camera.zoom = zooms[i];
        assert_near(appears_at(camera, velo_v3(2, 0, -4)).x, 100 + focal_lengths[i] / 2);
    }
    camera = plain_camera();
    camera.shift = 0.25f;
    assert_near(appears_at(camera, velo_v3(0, 0, -4)).y, 75);
}

TEST(a_pixel_picks_a_point)
{
    velo_camera camera = plain_camera();
    velo_viewfinder finder;
    velo_vec3 hit = {0};
    camera.eye = velo_v3(0, 0, 2);
    assert_true(velo_viewfinder_from_camera(&camera, 200, 100, &finder, NULL));
    const velo_ray ray = velo_viewfinder_ray(&finder, velo_v2(150, 50));
    assert_true(velo_ray_meets_plane(ray, velo_v3(0, 0, -4), velo_v3(0, 0, 1), &hit));
    assert_vec3(hit, 3, 0, -4);
    assert_vec3(velo_mat4_point(finder.to_world, velo_mat4_point(finder.to_view, hit)), 3, 0, -4);
    assert_int_equal(finder.lens.width, 200);
}

TEST(a_new_scene_frames_and_lights_itself)
{
    velo_scene *scene = velo_scene_create(NULL);
    const velo_settings defaults = velo_settings_defaults();
    assert_true(defaults.width == 800 && defaults.height == 600 && defaults.samples == 1);
    assert_true(defaults.bounces == 2 && defaults.auto_light && defaults.shadow_bias == 1);
    assert_true(velo_scene_camera(scene)->auto_frame && velo_scene_camera(scene)->auto_size);
    add_card(scene, 2, 1000, velo_material_defaults());
    assert_in_range(count_drawn(scene, BLACK), SIDE, SIDE * SIDE * 3 / 4);
    velo_scene_free(scene);
}

TEST(hidden_surfaces_and_clipping_have_rules)
{
    const velo_hidden rules[] = {VELO_HIDDEN_ZBUFFER, VELO_HIDDEN_ZBUFFER_FACE, VELO_HIDDEN_ZSORT,
                                 VELO_HIDDEN_ZSORT_OBJECT, VELO_HIDDEN_NONE};
    const velo_clip clips[] = {VELO_CLIP_EXACT, VELO_CLIP_CENTER, VELO_CLIP_VERTEX};
    const int kept[] = {5 * 5, 11 * 11, 0};
    velo_scene *scene = dark_scene();
    add_card(scene, 2, 2, unlit(RED));
    add_card(scene, 2, 3, unlit(BLUE));
    for (size_t i = 0; i < COUNT(rules); i++) {
        velo_scene_settings(scene)->hidden = rules[i];
        assert_true(middle_shows(scene, rules[i] == VELO_HIDDEN_NONE ? BLUE : RED));
    }
    velo_scene_camera(scene)->far_depth = 2.5f;
    velo_scene_camera(scene)->view_angle = velo_v2(velo_radians(27), velo_radians(27));
    for (size_t i = 0; i < COUNT(clips); i++) {
        velo_scene_settings(scene)->clip = clips[i];
        assert_int_equal(count_drawn(scene, RED), kept[i]);
    }
    velo_scene_free(scene);
}

TEST(wireframe_replaces_or_overlays_the_faces)
{
    const velo_wireframe modes[] = {VELO_WIREFRAME_OFF, VELO_WIREFRAME_ON, VELO_WIREFRAME_OVERLAY};
    velo_scene *scene = dark_scene();
    velo_scene_settings(scene)->wire_color = BLUE;
    add_card(scene, 2, 2, unlit(RED));
    for (size_t i = 0; i < COUNT(modes); i++) {
        velo_scene_settings(scene)->wireframe = modes[i];
        const picture p = draw(scene);
        assert_true(shows(&p, MIDDLE + 3, MIDDLE, modes[i] == VELO_WIREFRAME_ON ? BLACK : RED));
        assert_true(shows(&p, MIDDLE, MIDDLE, modes[i] == VELO_WIREFRAME_OVERLAY ? BLUE : RED));
    }
    velo_scene_free(scene);
}

TEST(shadows_can_be_forced)
{
    const velo_shadow_filter filters[] = {VELO_SHADOW_HARD, VELO_SHADOW_PCF};
    velo_scene *scene = dark_scene();
    velo_settings *settings = velo_scene_settings(scene);
    settings->ambient = RED;
    add_card(scene, 2, 2, velo_material_defaults());
    add_card(scene, 2, -2, velo_material_defaults());
    add_sun(scene, velo_v3(0, 0, -1), false);
    assert_true(middle_shows(scene, WHITE));
    const velo_overrides none = settings->force;
    assert_true(none.shading == VELO_UNFORCED && none.filter == VELO_UNFORCED &&
                none.affine == VELO_UNFORCED);
    settings->force.shadows = true;
    for (size_t i = 0; i < COUNT(filters); i++) {
        settings->shadow_filter = filters[i];
        assert_true(middle_shows(scene, RED));
    }
    velo_scene_free(scene);
}

TEST(each_engine_draws_and_reports)
{
    const velo_engine engines[] = {VELO_ENGINE_AUTO, VELO_ENGINE_REFERENCE, VELO_ENGINE_FAST};
    velo_scene *scene = dark_scene();
    add_card(scene, 2, 2, unlit(RED));
    for (size_t i = 0; i < COUNT(engines); i++) {
        velo_error error = {0};
        picture p;
        velo_renderer_options options = velo_renderer_options_defaults();
        options.engine = engines[i];
        options.threads = 1;
        options.baseline = true;
        velo_renderer *renderer = velo_renderer_create(&options, &error);
        if (engines[i] == VELO_ENGINE_FAST && error.code == VELO_ERROR_UNSUPPORTED)
            continue;
        assert_true(velo_render(renderer, scene, pixels_of(&p), &error));
        assert_int_equal(count_of(&p, RED), 11 * 11);
        const velo_render_stats s = velo_renderer_stats(renderer);
        assert_true(i == 0 || s.engine == engines[i]);
        assert_true(s.threads == 1 && s.lanes >= 1 && s.shapes == 1 && s.triangles == 2);
        assert_true(s.triangles_drawn >= 2 && s.mirror_passes == 0);
        assert_true(
            s.prepare_ms + s.shadows_ms + s.find_ms + s.shade_ms + s.paint_ms + s.resolve_ms >= 0);
        velo_renderer_free(renderer);
    }
    velo_scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_projection_has_its_formula),
        cmocka_unit_test(there_are_four_ways_to_zoom),
        cmocka_unit_test(a_pixel_picks_a_point),
        cmocka_unit_test(a_new_scene_frames_and_lights_itself),
        cmocka_unit_test(hidden_surfaces_and_clipping_have_rules),
        cmocka_unit_test(wireframe_replaces_or_overlays_the_faces),
        cmocka_unit_test(shadows_can_be_forced),
        cmocka_unit_test(each_engine_draws_and_reports),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
