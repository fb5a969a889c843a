/* What every row of the table of projections must satisfy. A new row is tested without any edit. */
#include "support/props.h"

#include "lens/frustum.h"
#include "lens/viewport.h"

static velo_lens lens_of(int projection)
{
    const velo_camera camera = plain_camera((velo_projection)projection);
    velo_lens lens = {0};
    assert_true(velo_lens_from_camera(&camera, 200, 100, &lens, NULL));
    return lens;
}

TEST(each_row_is_complete_and_has_a_name_of_its_own)
{
    for (int i = 0; i < VELO_PROJECTION_COUNT; i++) {
        const velo_projection_row *row = &velo_projections[i];
        const velo_projection_traits *is = &row->traits;
        assert_true(is->name && row->depth && row->place && row->ray);
        assert_int_equal(is->perspective + is->orthographic + is->axial + is->bends_at_screen, 1);
        assert_true(is->curved == !row->screens && (is->curved || !is->spherical));
        for (int k = 0; k < i; k++)
            assert_string_not_equal(is->name, velo_projections[k].traits.name);
    }
    assert_null(velo_projection_traits_of((velo_projection)VELO_PROJECTION_COUNT));
    assert_null(velo_projection_traits_of((velo_projection)-1));
}

/* The frustum, the direction to the eye and nearness follow from the traits, so this fails for a
 * row whose traits do not describe its functions. */
static void check_pixel(const velo_lens *lens, int x, int y, float depth)
{
    const velo_vec2 pixel = {x + 0.5F, y + 0.5F};
    const velo_vec3 point = velo_lens_unproject(lens, pixel, depth);
    assert_vec2_near(velo_lens_project(lens, point), pixel, 1e-3);
    assert_near(velo_lens_depth(lens, point), depth, 1e-4);
    assert_near(velo_depth_of_nearness(lens, velo_nearness_of_depth(lens, depth)), depth, 1e-4);

    const velo_vec3 step = velo_vec3_scale(velo_lens_to_eye(lens, point), depth / 10);
    assert_vec2_near(velo_lens_project(lens, velo_vec3_add(point, step)), pixel, 1e-3);

    const velo_frustum frustum = velo_frustum_of(lens, (velo_rect){x, y, x + 1, y + 1}, 0);
    for (int i = 0; i < VELO_FRUSTUM_SIDES; i++)
        assert_true(velo_frustum_side_clearance(&frustum.sides[i], point) > 0);
}

TEST(the_functions_of_each_row_agree_with_each_other_and_with_its_traits)
{
    for (int i = 0; i < VELO_PROJECTION_COUNT; i++) {
        const velo_lens lens = lens_of(i);
        for (int y = 0; y < lens.height; y += 33) {
            for (int x = 0; x < lens.width; x += 33) {
                check_pixel(&lens, x, y, lens.screen / 2);
                check_pixel(&lens, x, y, lens.screen * 7);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_row_is_complete_and_has_a_name_of_its_own),
        cmocka_unit_test(the_functions_of_each_row_agree_with_each_other_and_with_its_traits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
