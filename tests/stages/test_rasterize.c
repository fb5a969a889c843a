#include "support/props.h"

enum { SIDE = 16 };

static const velo_rect everywhere = {0, 0, SIDE, SIDE};

typedef struct {
    int total;
    int counts[SIDE][SIDE];
    velo_fragment last[SIDE][SIDE];
} fragments;

static void keep(const velo_fragment *fragment, void *context)
{
    fragments *caught = context;
    assert_in_range(fragment->x, 0, SIDE - 1);
    assert_in_range(fragment->y, 0, SIDE - 1);
    caught->total++;
    caught->counts[fragment->y][fragment->x]++;
    caught->last[fragment->y][fragment->x] = *fragment;
}

typedef struct {
    velo_screen_vertex corners[3];
} flat_triangle;

static flat_triangle triangle_at(velo_vec2 a, velo_vec2 b, velo_vec2 c)
{
    return (flat_triangle){{{a, 1, 1, {1, 0, 0}}, {b, 1, 1, {0, 1, 0}}, {c, 1, 1, {0, 0, 1}}}};
}

static void draw(flat_triangle triangle, velo_rect bounds, fragments *caught)
{
    velo_rasterize_flat(triangle.corners, bounds, keep, caught);
}

static int winding_of(flat_triangle triangle)
{
    return velo_winding(triangle.corners);
}

TEST(winding_is_as_the_viewer_sees_it)
{
    const velo_vec2 bottom_left = {0, 8}, bottom_right = {8, 8}, top = {4, 0};
    assert_int_equal(winding_of(triangle_at(bottom_left, bottom_right, top)), 1);
    assert_int_equal(winding_of(triangle_at(bottom_right, bottom_left, top)), -1);
    assert_int_equal(winding_of(triangle_at(bottom_left, bottom_right, velo_v2(3, 8))), 0);
}

TEST(a_centre_on_an_edge_goes_to_the_right_or_else_below)
{
    /* All five edges of this square's two halves pass through pixel centres. */
    const velo_vec2 a = {2.5F, 2.5F}, b = {7.5F, 2.5F}, c = {7.5F, 7.5F}, d = {2.5F, 7.5F};
    for (int reversed = 0; reversed < 2; reversed++) {
        fragments upper = {0}, lower = {0};
        draw(reversed ? triangle_at(c, b, a) : triangle_at(a, b, c), everywhere, &upper);
        draw(reversed ? triangle_at(d, c, a) : triangle_at(a, c, d), everywhere, &lower);
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++) {
                const bool in_square = x >= 2 && x < 7 && y >= 2 && y < 7;
                assert_int_equal(upper.counts[y][x], in_square && x >= y);
                assert_int_equal(lower.counts[y][x], in_square && x < y);
            }
        assert_int_equal(upper.last[3][5].counter_clockwise, reversed);
    }
}

TEST(fragments_stay_within_the_bounds)
{
    fragments caught = {0};
    draw(triangle_at(velo_v2(-900, -900), velo_v2(900, -900), velo_v2(0, 900)),
         (velo_rect){3, 4, 8, 6}, &caught);
    assert_int_equal(caught.total, 10);
    assert_int_equal(caught.counts[4][3] + caught.counts[5][7], 2);
}

TEST(weights_are_perspective_correct_and_nearness_is_linear)
{
    flat_triangle triangle =
        triangle_at(velo_v2(0.5F, 0.5F), velo_v2(8.5F, 0.5F), velo_v2(0.5F, 8.5F));
    triangle.corners[1].w = 2;
    triangle.corners[1].nearness = 0.5F;
    fragments caught = {0};
    draw(triangle, everywhere, &caught);
    /* With s = x/8 and t = y/8, the last two weights are s/(2 - s) and 2t/(2 - s). */
    const velo_fragment *fragment = &caught.last[2][4];
    assert_near(fragment->nearness, 0.75, 1e-6);
    assert_vec3_near(fragment->weights, velo_v3(1 / 3.0F, 1 / 3.0F, 1 / 3.0F), 1e-6);
    assert_vec3_near(fragment->weights_dx, velo_v3(-5 / 36.0F, 1 / 9.0F, 1 / 36.0F), 1e-6);
    assert_vec3_near(fragment->weights_dy, velo_v3(-1 / 6.0F, 0, 1 / 6.0F), 1e-6);
}

TEST(a_flat_triangle_that_is_wild_or_empty_draws_nothing)
{
    const float wild[] = {NAN, INFINITY, -INFINITY, 1e30F, 2e6F};
    fragments caught = {0};
    for (size_t i = 0; i < VELO_COUNT(wild); i++)
        draw(triangle_at(velo_v2(0, 0), velo_v2(0, 16), velo_v2(wild[i], 8)), everywhere, &caught);
    draw(triangle_at(velo_v2(0.5F, 0.5F), velo_v2(4.5F, 4.5F), velo_v2(9.5F, 9.5F)), everywhere,
         &caught);
    assert_int_equal(caught.total, 0);
}

static velo_lens lens_all_round(velo_projection projection)
{
    velo_camera camera = plain_camera(projection);
    camera.fov = velo_radians(360);
    velo_lens lens = {0};
    assert_true(velo_lens_from_camera(&camera, SIDE, SIDE, &lens, NULL));
    return lens;
}

TEST(a_curved_triangle_may_cross_the_seam)
{
    const velo_vec3 corners[] = {{3, -1.7F, 2}, {-3, -1.7F, 2}, {0, 3, 2}};
    for (int projection = VELO_PROJECTION_CYLINDRICAL; projection <= VELO_PROJECTION_SPHERICAL;
         projection++) {
        const velo_lens lens = lens_all_round(projection);
        fragments caught = {0};
        velo_rasterize_curved(&lens, corners, everywhere, keep, &caught);
        assert_int_equal(caught.counts[8][0] + caught.counts[8][SIDE - 1], 2);
        assert_int_equal(caught.counts[8][8], 0);

        const velo_fragment *fragment = &caught.last[8][0];
        const velo_vec3 w = fragment->weights;
        const velo_vec3 point = {3 * (w.x - w.y), 3 * w.z - 1.7F * (w.x + w.y), 2};
        assert_vec2_near(velo_lens_project(&lens, point), velo_v2(0.5F, 8.5F), 1e-4);
        assert_near(fragment->nearness, 1 / velo_lens_depth(&lens, point), 1e-5);
        assert_true(fragment->counter_clockwise);
    }
}

TEST(a_curved_triangle_may_surround_the_axis)
{
    const velo_vec3 ceiling[] = {{-9, 1, -5}, {9, 1, -5}, {0, 1, 9}};
    const velo_lens lens = lens_all_round(VELO_PROJECTION_CYLINDRICAL);
    fragments caught = {0};
    velo_rasterize_curved(&lens, ceiling, everywhere, keep, &caught);
    for (int x = 0; x < SIDE; x++) {
        assert_int_equal(caught.counts[0][x], 1);
        assert_int_equal(caught.counts[8][x], 0);
    }
}

TEST(a_curved_triangle_that_is_wild_or_empty_draws_nothing)
{
    const velo_vec3 third[] = {
        {NAN, 0, -1}, {0, INFINITY, -1}, {0, 0, -INFINITY}, {3, 3, -1}, {1, 1, -1}};
    fragments caught = {0};
    for (int projection = VELO_PROJECTION_CYLINDRICAL; projection <= VELO_PROJECTION_SPHERICAL;
         projection++) {
        const velo_lens lens = lens_all_round(projection);
        for (size_t i = 0; i < VELO_COUNT(third); i++)
            velo_rasterize_curved(&lens, (velo_vec3[]){{-1, -1, -1}, {1, 1, -1}, third[i]},
                                  everywhere, keep, &caught);
    }
    assert_int_equal(caught.total, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(winding_is_as_the_viewer_sees_it),
        cmocka_unit_test(a_centre_on_an_edge_goes_to_the_right_or_else_below),
        cmocka_unit_test(fragments_stay_within_the_bounds),
        cmocka_unit_test(weights_are_perspective_correct_and_nearness_is_linear),
        cmocka_unit_test(a_flat_triangle_that_is_wild_or_empty_draws_nothing),
        cmocka_unit_test(a_curved_triangle_may_cross_the_seam),
        cmocka_unit_test(a_curved_triangle_may_surround_the_axis),
        cmocka_unit_test(a_curved_triangle_that_is_wild_or_empty_draws_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
