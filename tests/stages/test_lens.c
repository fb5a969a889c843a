#include "support/props.h"
#include "support/random.h"

static velo_lens lens_of(velo_camera camera)
{
    velo_lens lens = {0};
    velo_error error = {0};
    velo_lens_from_camera(&camera, 200, 100, &lens, &error);
    assert_ok(&error);
    return lens;
}

static void check_point(velo_projection projection, velo_vec3 point, velo_vec2 pixel, double depth)
{
    const velo_lens lens = lens_of(plain_camera(projection));
    assert_vec2_near(velo_lens_project(&lens, point), pixel, 1e-3);
    assert_near(velo_lens_depth(&lens, point), depth, 1e-5);
}

static void check_extent(velo_extent actual, velo_extent expected)
{
    assert_vec4_near(velo_v4(actual.left, actual.right, actual.bottom, actual.top),
                     velo_v4(expected.left, expected.right, expected.bottom, expected.top), 1e-5);
}

TEST(each_screen_puts_a_point_where_its_formula_says)
{
    /* Its bearing is 36.870 degrees, its elevation 11.310, and it is 5 from the axis. */
    const velo_vec3 point = {3, 1, -4};
    check_point(VELO_PROJECTION_PLANAR, point, velo_v2(175, 25), 4);
    check_point(VELO_PROJECTION_PARALLEL, point, velo_v2(250, 0), 4);
    check_point(VELO_PROJECTION_CYLINDRICAL, point, velo_v2(181.9331F, 24.5352F), 5);
    check_point(VELO_PROJECTION_CYLINDRICAL_PARALLEL, point, velo_v2(181.9331F, 25), 5);
    check_point(VELO_PROJECTION_SPHERICAL, point, velo_v2(181.9331F, 24.8668F), sqrt(26));
    check_point(VELO_PROJECTION_HYBRID, point, velo_v2(175, 25), 4);
    check_point(VELO_PROJECTION_HYBRID, velo_v3(0.5F, 0.25F, -0.1F), velo_v2(150, 25), 0.1);
}

TEST(every_point_of_a_ray_projects_to_its_pixel)
{
    rng random = {1};
    for (int i = 0; i < 600; i++) {
        velo_camera camera = plain_camera(i % PROJECTION_COUNT);
        camera.shift = random_between(&random, -0.3F, 0.3F);
        const velo_lens lens = lens_of(camera);
        const velo_vec3 draw = random_vec3(&random, 0, 100);
        const velo_vec2 pixel = {2 * draw.x, draw.y};
        const velo_ray ray = velo_lens_ray(&lens, pixel);
        const velo_vec3 point =
            velo_vec3_add(ray.origin, velo_vec3_scale(ray.direction, 1 + draw.z));
        assert_vec2_near(velo_lens_project(&lens, point), pixel, 1e-3);
        assert_near(velo_lens_depth(&lens, point), 1 + draw.z, 1e-4);
    }
}

TEST(a_bearing_keeps_its_digits_ahead_and_behind)
{
    velo_camera camera = plain_camera(VELO_PROJECTION_CYLINDRICAL);
    camera.fov = velo_radians(360);
    const velo_lens lens = lens_of(camera);
    const double offset = 2e-4 * 100 / VELO_PI;
    assert_near(velo_lens_project(&lens, velo_v3(2e-4F, 0, -1)).x, 100 + offset, 1e-4);
    assert_near(velo_lens_project(&lens, velo_v3(2e-4F, 0, 1)).x, 200 - offset, 1e-4);
    assert_near(velo_lens_project(&lens, velo_v3(-1, 0, 0)).x, 50, 1e-4);
}

TEST(each_way_to_zoom_sets_the_picture)
{
    velo_camera camera = plain_camera(VELO_PROJECTION_PLANAR);
    camera.shift = 0.25F;
    check_extent(lens_of(camera).picture, (velo_extent){-1, 1, -0.25F, 0.75F});
    camera.shift = 0;
    camera.zoom = VELO_ZOOM_FOV_Y;
    camera.fov_y = velo_radians(90);
    check_extent(lens_of(camera).picture, (velo_extent){-2, 2, -1, 1});
    camera.zoom = VELO_ZOOM_FRUSTUM;
    camera.near_depth = 2;
    camera.frustum = (velo_extent){-1, 3, -4, 5};
    check_extent(lens_of(camera).picture, (velo_extent){-0.5F, 1.5F, -2, 2.5F});
    camera.projection = VELO_PROJECTION_PARALLEL;
    check_extent(lens_of(camera).picture, camera.frustum);
}

TEST(a_focal_length_gives_different_screens_one_scale)
{
    const velo_projection projections[] = {VELO_PROJECTION_PLANAR, VELO_PROJECTION_CYLINDRICAL,
                                           VELO_PROJECTION_SPHERICAL};
    for (size_t i = 0; i < VELO_COUNT(projections); i++) {
        velo_camera camera = plain_camera(projections[i]);
        camera.zoom = VELO_ZOOM_FOCAL;
        camera.focal = 80;
        const velo_lens lens = lens_of(camera);
        assert_vec2_near(velo_lens_project(&lens, velo_v3(0.01F, 0.01F, -1)),
                         velo_v2(100.8F, 49.2F), 1e-3);
    }
}

static void check_refused(velo_camera camera, const char *reason)
{
    velo_lens lens;
    velo_error error = {0};
    assert_false(velo_lens_from_camera(&camera, 200, 100, &lens, &error));
    assert_failed(&error, VELO_ERROR_INVALID, reason);
}

TEST(a_senseless_camera_is_refused_with_the_reason)
{
    velo_camera camera = plain_camera(VELO_PROJECTION_PLANAR);
    camera.fov = velo_radians(200);
    check_refused(camera, "fov=200");
    check_refused(camera, "cylindrical");
    camera.fov = velo_radians(180);
    check_refused(camera, "fov=180");
    camera = plain_camera(VELO_PROJECTION_CYLINDRICAL);
    camera.fov = velo_radians(361);
    check_refused(camera, "fov=361");
    camera = plain_camera(VELO_PROJECTION_PLANAR);
    camera.near_depth = 0;
    check_refused(camera, "near");
    camera.near_depth = 5;
    camera.far_depth = 4;
    check_refused(camera, "far");
    camera = plain_camera(VELO_PROJECTION_PARALLEL);
    camera.view_angle = velo_v2(1, 1);
    check_refused(camera, "view-angle");
}

TEST(the_view_angle_is_measured_as_the_screen_demands)
{
    velo_camera camera = plain_camera(VELO_PROJECTION_PLANAR);
    camera.view_angle = velo_v2(velo_radians(120), velo_radians(90));
    const velo_lens flat = lens_of(camera);
    camera.projection = VELO_PROJECTION_CYLINDRICAL;
    const velo_lens curved = lens_of(camera);
    assert_true(velo_within_view(&flat, velo_v3(1.7F, 0.99F, -1)));
    assert_false(velo_within_view(&flat, velo_v3(1.8F, 0, -1)));
    assert_false(velo_within_view(&flat, velo_v3(0, 0, 1)));
    assert_false(velo_within_view(&flat, velo_v3(0, 0, -0.005F)));
    /* This one is higher than it is deep, but not as high as it is far from the axis. */
    assert_false(velo_within_view(&flat, velo_v3(3, 4.5F, -4)));
    assert_true(velo_within_view(&curved, velo_v3(3, 4.5F, -4)));
    assert_false(velo_within_view(&curved, velo_v3(3, 5.1F, -4)));
}

TEST(the_three_rules_differ_over_a_corner_behind_the_camera)
{
    const velo_lens lens = lens_of(plain_camera(VELO_PROJECTION_PLANAR));
    const velo_vec3 triangles[3][3] = {{{-1, 0, -5}, {1, 0, -5}, {0, 1, -5}},
                                       {{-1, 0, -5}, {1, 0, -5}, {0, 1, 1}},
                                       {{-1, 0, -5}, {1, 0, -5}, {0, 1, 20}}};
    for (int i = 0; i < 3; i++) {
        assert_true(velo_rule_keeps(VELO_CLIP_EXACT, &lens, triangles[i]));
        assert_int_equal(velo_rule_keeps(VELO_CLIP_CENTER, &lens, triangles[i]), i < 2);
        assert_int_equal(velo_rule_keeps(VELO_CLIP_VERTEX, &lens, triangles[i]), i < 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_screen_puts_a_point_where_its_formula_says),
        cmocka_unit_test(every_point_of_a_ray_projects_to_its_pixel),
        cmocka_unit_test(a_bearing_keeps_its_digits_ahead_and_behind),
        cmocka_unit_test(each_way_to_zoom_sets_the_picture),
        cmocka_unit_test(a_focal_length_gives_different_screens_one_scale),
        cmocka_unit_test(a_senseless_camera_is_refused_with_the_reason),
        cmocka_unit_test(the_view_angle_is_measured_as_the_screen_demands),
        cmocka_unit_test(the_three_rules_differ_over_a_corner_behind_the_camera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
