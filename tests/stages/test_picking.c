#include "support/props.h"
#include "support/random.h"

static velo_viewfinder finder_of(velo_projection projection, velo_vec3 eye, velo_vec3 target)
{
    velo_camera camera = plain_camera(projection);
    velo_camera_look_at(&camera, eye, target);
    velo_viewfinder finder = {0};
    velo_error error = {0};
    velo_viewfinder_from_camera(&camera, 200, 100, &finder, &error);
    assert_ok(&error);
    return finder;
}

TEST(a_point_and_its_pixel_lead_to_each_other)
{
    /* Looking along +x, so that +z is to the right. The point is 4 ahead, 3 right and 1 down. */
    const velo_viewfinder finder =
        finder_of(VELO_PROJECTION_PLANAR, velo_v3(1, 1, 2), velo_v3(9, 1, 2));
    velo_vec2 pixel = {0};
    assert_true(velo_viewfinder_project(&finder, velo_v3(5, 0, 5), &pixel));
    assert_false(velo_viewfinder_project(&finder, velo_v3(0, 0, 5), &pixel));
    assert_vec2_near(pixel, velo_v2(175, 75), 1e-3);

    velo_vec3 hit = {0};
    const velo_ray ray = velo_viewfinder_ray(&finder, pixel);
    assert_true(velo_ray_meets_plane(ray, velo_v3(7, 0, 7), velo_v3(0, -3, 0), &hit));
    assert_vec3_near(hit, velo_v3(5, 0, 5), 1e-4);
}

TEST(a_ray_comes_back_to_its_pixel_on_every_screen)
{
    rng random = {1};
    for (int i = 0; i < 600; i++) {
        const velo_vec3 eye = random_vec3(&random, -5, 5);
        const velo_viewfinder finder =
            finder_of(i % PROJECTION_COUNT, eye, random_vec3(&random, -5, 5));
        const velo_vec3 draw = random_vec3(&random, 0, 100);
        const velo_ray ray = velo_viewfinder_ray(&finder, velo_v2(2 * draw.x, draw.y));
        velo_vec2 pixel = {0};
        assert_true(velo_viewfinder_project(
            &finder, velo_vec3_add(ray.origin, velo_vec3_scale(ray.direction, 1 + draw.z)),
            &pixel));
        assert_vec2_near(pixel, velo_v2(2 * draw.x, draw.y), 1e-2);
    }
}

TEST(a_ray_misses_a_plane_that_is_beside_or_behind_it)
{
    const velo_vec3 origin = {0}, up = {0, 1, 0};
    velo_vec3 hit = {7, 7, 7};
    assert_false(velo_ray_meets_plane((velo_ray){up, {1, 0, 0}}, origin, up, &hit));
    assert_false(velo_ray_meets_plane((velo_ray){origin, {1, 0, 0}}, origin, up, &hit));
    assert_false(velo_ray_meets_plane((velo_ray){up, {1, 1, 0}}, origin, up, &hit));
    assert_vec3_near(hit, velo_v3(7, 7, 7), 0);
}

TEST(a_camera_without_a_place_is_refused)
{
    const velo_camera camera = velo_camera_defaults();
    velo_viewfinder finder;
    velo_error error = {0};
    assert_false(velo_viewfinder_from_camera(&camera, 200, 100, &finder, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "velo_scene_place_camera");
    assert_false(velo_viewfinder_from_camera(NULL, 200, 100, &finder, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "camera");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_and_its_pixel_lead_to_each_other),
        cmocka_unit_test(a_ray_comes_back_to_its_pixel_on_every_screen),
        cmocka_unit_test(a_ray_misses_a_plane_that_is_beside_or_behind_it),
        cmocka_unit_test(a_camera_without_a_place_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
