/* Walk's camera: the textbook's numbers, and what becomes of them in a window and in a maze. */
#include "support/check.h"
#include "walk/lens.h"
#include "walk/pilot.h"

static velo_camera camera_of(const walk_game *game, float aspect)
{
    return lens_camera(&game->round.player, &game->round.plan, game->cylinder, aspect);
}

static velo_mat4 view_of(velo_camera camera)
{
    return velo_mat4_look_at(camera.eye, camera.target, camera.up);
}

/* Where a point of the world appears. */
static velo_vec2 pixel_of(const walk_game *game, int width, int height, velo_vec3 point)
{
    const velo_camera camera = camera_of(game, (float)width / height);
    velo_error error = {0};
    velo_lens lens;
    velo_lens_from_camera(&camera, width, height, &lens, &error);
    assert_ok(&error);
    return velo_lens_project(&lens, velo_mat4_point(view_of(camera), point));
}

TEST(it_starts_as_the_textbook_has_it)
{
    const velo_vec3 places[] = {{0, 0, 0}, {3, 1, 0}, {3, 4, 3}, {5, -2, 1}};
    assert_int_equal(TETRAHEDRA, VELO_COUNT(places));
    for (int i = 0; i < TETRAHEDRA; i++)
        assert_vec3_near(tetrahedron_places[i], places[i], 0);
    assert_near(TETRAHEDRON_EDGE, 0.5, 0);

    const walk_game game = walk_start(1);
    const velo_camera camera = camera_of(&game, 1);
    assert_int_equal(camera.projection, VELO_PROJECTION_PLANAR);
    assert_vec3_near(camera.eye, velo_v3(10, 0, 1), 0);
    assert_vec3_near(camera.target, velo_v3(9, 0, 1), 0);
    assert_vec3_near(camera.up, velo_v3(0, 0, 1), 0);
    const velo_extent f = camera.frustum;
    assert_vec4_near(velo_v4(f.left, f.right, f.bottom, f.top), velo_v4(-1, 1, -1, 1), 1e-6);
    assert_vec2_near(velo_v2(camera.near_depth, camera.far_depth), velo_v2(0.9f, 50), 1e-6);
}

TEST(the_origin_goes_where_the_textbook_says)
{
    const walk_game game = walk_start(1);
    const float aspects[] = {1, 16.0f / 9};
    for (size_t i = 0; i < VELO_COUNT(aspects); i++) {
        const velo_camera camera = camera_of(&game, aspects[i]);
        const velo_extent f = camera.frustum;
        const velo_mat4 projection = velo_mat4_frustum(f.left, f.right, f.bottom, f.top,
                                                       camera.near_depth, camera.far_depth);
        const velo_vec3 seen = velo_mat4_point(view_of(camera), velo_v3(0, 0, 0));
        assert_vec3_near(seen, velo_v3(0, -1, -10), 1e-6);
        assert_vec3_near(velo_mat4_point(projection, seen), velo_v3(0, -0.09f, 0.8534f), 5e-5);
    }
}

/* (3, 4, 3) is 4 to the right, 2 up and 7 ahead, and half of the square is 100 pixels. */
TEST(a_window_shows_the_square_in_its_middle_unstretched)
{
    const walk_game game = walk_start(1);
    const int sizes[][2] = {{200, 200}, {356, 200}, {200, 500}};
    for (size_t i = 0; i < VELO_COUNT(sizes); i++) {
        const int width = sizes[i][0], height = sizes[i][1];
        assert_vec2_near(pixel_of(&game, width, height, velo_v3(3, 4, 3)),
                         velo_v2(width / 2.0f + 90.0f * 4 / 7, height / 2.0f - 90.0f * 2 / 7),
                         1e-3);
    }
}

TEST(the_cylinder_keeps_the_middle_of_the_picture)
{
    walk_game game = walk_start(1);
    game.cylinder = true;
    assert_vec2_near(pixel_of(&game, 1280, 720, velo_v3(0, 0, 0)), velo_v2(640, 360 * 1.09f), 1e-2);
}

TEST(the_cylinder_sees_to_both_sides_in_any_window)
{
    walk_game game = walk_start(1);
    game.cylinder = true;
    for (int width = 100; width < 8000; width *= 2) {
        const float left = pixel_of(&game, width, 720, velo_v3(10, -5, 1)).x;
        const float right = pixel_of(&game, width, 720, velo_v3(10, 5, 1)).x;
        assert_that(left > 0.05f * width && left < right && right < 0.95f * width,
                    "the sides are at %g and %g of %d", left, right, width);
    }
}

TEST(on_the_cylinder_a_turn_slides_the_picture)
{
    walk_game before = walk_start(1);
    before.cylinder = true;
    walk_game after = before;
    after.round.player.heading = velo_v3(-cosf(0.5f), -sinf(0.5f), 0);
    for (int i = 0; i < TETRAHEDRA; i++) {
        const velo_vec2 was = pixel_of(&before, 1280, 720, tetrahedron_places[i]);
        assert_vec2_near(pixel_of(&after, 1280, 720, tetrahedron_places[i]),
                         velo_v2(was.x + 0.5f * 360 * 0.9f, was.y), 1e-2);
    }
}

TEST(the_near_plane_never_cuts_a_wall)
{
    walk_game game = walk_start(3);
    for (int step = 0; step < 3000; step++) {
        pilot_play(&game);
        if (step % 400 > 300) /* Blunder into whatever is there. */
            game.wish = (steering){1, 0.3f};
        game.cylinder = false;
        walk_step(&game);
        const velo_camera camera = camera_of(&game, 1 + step % 3);
        const velo_mat4 to_world = velo_mat4_transpose(view_of(camera));
        assert_near(camera.frustum.top / camera.near_depth, 1 / 0.9, 1e-5);
        for (int i = -8; i <= 8; i++) {
            const velo_vec3 seen = {camera.frustum.right * i / 8, 0, -camera.near_depth};
            const velo_vec3 point = velo_vec3_add(camera.eye, velo_mat4_direction(to_world, seen));
            assert_true(maze_is_open(&game.round.plan, tile_at(point)));
        }
    }
}

TEST(a_tall_window_still_has_a_floor_at_the_bottom)
{
    walk_game game = walk_start(1);
    for (int cylinder = 0; cylinder < 2; cylinder++) {
        game.cylinder = cylinder;
        const velo_vec3 nearest = {10 - camera_of(&game, 0.5f).near_depth, 0, 0};
        assert_true(pixel_of(&game, 400, 800, nearest).y > 799.9f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_starts_as_the_textbook_has_it),
        cmocka_unit_test(the_origin_goes_where_the_textbook_says),
        cmocka_unit_test(a_window_shows_the_square_in_its_middle_unstretched),
        cmocka_unit_test(the_cylinder_keeps_the_middle_of_the_picture),
        cmocka_unit_test(the_cylinder_sees_to_both_sides_in_any_window),
        cmocka_unit_test(on_the_cylinder_a_turn_slides_the_picture),
        cmocka_unit_test(the_near_plane_never_cuts_a_wall),
        cmocka_unit_test(a_tall_window_still_has_a_floor_at_the_bottom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
