/* The stages of the pipeline, each called alone. */
#include "program.h"

static velo_lens lens_of(velo_projection projection)
{
    velo_camera camera = plain_camera();
    velo_lens lens;
    camera.projection = projection;
    assert_true(velo_lens_from_camera(&camera, 8, 8, &lens, NULL));
    return lens;
}

TEST(a_lens_projects_and_culls)
{
    const velo_lens flat = lens_of(VELO_PROJECTION_PLANAR),
                    round = lens_of(VELO_PROJECTION_CYLINDRICAL);
    const velo_vec3 corners[] = {{3, 0, -4}, {5, 0, -4}, {0, 1, -4}};
    assert_vec2(velo_v2(flat.picture.right, flat.view.top), 1, 1);
    assert_vec2(velo_lens_project(&flat, corners[0]), 7, 4);
    assert_near(velo_lens_depth(&round, corners[0]), 5);
    const velo_ray ray = velo_lens_ray(&flat, velo_v2(8, 4));
    assert_vec3(velo_vec3_add(ray.origin, ray.direction), 1, 0, -1);
    assert_vec3(velo_cylinder_ray(&round, velo_v2(8, 4)), sqrtf(0.5f), 0, -sqrtf(0.5f));
    assert_true(velo_within_view(&flat, corners[0]) && !velo_within_view(&flat, corners[1]));
    assert_true(velo_rule_keeps(VELO_CLIP_CENTER, &flat, corners));
    assert_false(velo_rule_keeps(VELO_CLIP_VERTEX, &flat, corners));
}

TEST(a_vertex_is_transformed_clipped_and_projected)
{
    const velo_mat4 m = velo_mat4_scaling(velo_v3(4, 3, 1));
    const velo_vertex moved = velo_transform_vertex(
        (velo_vertex){.position = {1, 1, 1}, .normal = {1, 1, 0}}, m, velo_mat4_normal_matrix(m));
    assert_vec3(moved.position, 4, 3, 1);
    assert_vec3(moved.normal, 0.6f, 0.8f, 0);

    const velo_polygon whole =
        velo_polygon_from_triangle(velo_v4(-2, 0, 1, 2), velo_v4(2, 0, 1, 2), velo_v4(2, 2, 1, 2));
    const velo_polygon kept = velo_clip_polygon(&whole, velo_v4(1, 0, 0, 0));
    assert_true(kept.count == 4 && COUNT(kept.corners) == VELO_POLYGON_CORNERS);
    const velo_clip_vertex corner = whole.corners[2];
    const velo_screen_vertex projected = velo_project_vertex(corner, 8, 8);
    assert_vec2(projected.pixel, 8, 0);
    assert_vec3(velo_v3(projected.nearness, projected.w, projected.weights.z), 0.5f, 2, 1);
}

static void count_pixel(int x, int y, void *context)
{
    *(int *)context += x + y < 8;
}

static void keep_fragment(const velo_fragment *fragment, void *context)
{
    *(velo_fragment *)context = *fragment;
}

TEST(a_triangle_is_rasterized)
{
    const velo_screen_vertex corners[] = {
        {.pixel = {0, 0}, .nearness = 1, .w = 1, .weights = {1, 0, 0}},
        {.pixel = {0, 8}, .nearness = 1, .w = 1, .weights = {0, 1, 0}},
        {.pixel = {8, 0}, .nearness = 1, .w = 1, .weights = {0, 0, 1}}};
    const velo_pixel_sink count = count_pixel;
    const velo_fragment_sink keep = keep_fragment;
    const velo_rect one = {.left = 1, .top = 3, .right = 2, .bottom = 4};
    int pixels = 0;
    velo_fragment f = {0};
    assert_int_equal(velo_winding(corners), 1);
    velo_fill_triangle(corners, (velo_rect){.right = 8, .bottom = 8}, count, &pixels);
    assert_int_equal(pixels, 7 * 8 / 2);
    velo_rasterize_flat(corners, one, keep, &f);
    assert_true(f.x == 1 && f.y == 3 && f.counter_clockwise);
    assert_vec3(f.weights, 3 / 8.0f, 3.5f / 8, 1.5f / 8);
    assert_vec2(velo_v2(f.weights_dx.z, f.weights_dy.y), 1 / 8.0f, 1 / 8.0f);

    /* The column's bearing is 2.5 eighths of a right angle. */
    const velo_lens lens = lens_of(VELO_PROJECTION_CYLINDRICAL);
    velo_rasterize_curved(&lens, (const velo_vec3[]){{-9, -9, -2}, {9, -9, -2}, {0, 9, -2}}, one,
                          keep, &f);
    assert_near(f.nearness, cos(2.5 * VELO_PI / 16) / 2);
}

TEST(fragments_are_weighed_tested_and_blended)
{
    const velo_vec3 weights = velo_perspective_weights(velo_v3(0.5f, 0.5f, 0), velo_v3(1, 3, 1));
    const velo_vertex corners[] = {{.uv = {0, 0}}, {.uv = {1, 0}}, {.uv = {0, 1}}};
    assert_vec2(velo_interpolate(corners, weights).uv, 0.25f, 0);
    assert_true(velo_depth_test(0.5f, 0.25f) && !velo_depth_test(0.5f, 0.5f));
    assert_true(
        velo_paints_before((velo_sort_key){.depth = 2, .number = 1}, (velo_sort_key){.depth = 1}));
    assert_rgb(velo_blend((velo_color){.r = 0.25f, .a = 0.25f}, BLUE), 0.25f, 0, 0.75f);
}

TEST(a_texture_is_sampled)
{
    velo_texture *t = two_texels(255, 255);
    const velo_vec2 left = {0.25f, 0.5f};
    assert_true(velo_mip_width(t, 1) == 1 && velo_mip_height(t, 0) == 1);
    assert_rgb(velo_read_texel(t, 0, -1, 0, VELO_WRAP_REPEAT), 0, 0, 1);
    assert_rgb(velo_sample_nearest(t, 0, velo_v2(0.4f, 0), VELO_WRAP_CLAMP), 1, 0, 0);
    assert_rgb(velo_sample_bilinear(t, 0, velo_v2(0.4f, 0), VELO_WRAP_CLAMP), 0.7f, 0, 0.3f);
    assert_rgb(velo_sample_trilinear(t, 0.5f, left, VELO_WRAP_CLAMP), 0.75f, 0, 0.25f);
    assert_near(velo_mip_level(t, velo_v2(1, 0), velo_v2(0, 0)), 1);
    velo_texture_release(t);
}

static float read_even_map(velo_vec2 pixel, void *context)
{
    (void)pixel;
    return *(const float *)context;
}

TEST(a_point_is_lit_or_shadowed)
{
    const velo_vec3 z = {0, 0, 1};
    const velo_material material = velo_material_defaults();
    velo_light sun = velo_light_defaults();
    sun.direction = velo_v3(0.8f, 0, -0.6f);
    const velo_reflected_light reflected =
        velo_shade(&(velo_surface){.normal = z, .to_eye = z}, &material, &sun);
    assert_vec2(velo_v2(reflected.diffuse, reflected.specular), 0.6f, 0);

    float nearness = 1 / 3.0f;
    const velo_light_view light = {.view = velo_mat4_identity(),
                                   .lens = lens_of(VELO_PROJECTION_PLANAR),
                                   .read_map = read_even_map,
                                   .context = &nearness};
    assert_false(velo_is_lit(&light, velo_v3(0, 0, -4), z, 0.5f));
    assert_true(velo_is_lit(&light, velo_v3(0, 0, -4), z, 1.5f));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lens_projects_and_culls),
        cmocka_unit_test(a_vertex_is_transformed_clipped_and_projected),
        cmocka_unit_test(a_triangle_is_rasterized),
        cmocka_unit_test(fragments_are_weighed_tested_and_blended),
        cmocka_unit_test(a_texture_is_sampled),
        cmocka_unit_test(a_point_is_lit_or_shadowed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
