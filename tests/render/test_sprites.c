/* Sprites: their size, the way they face, and their colours. */
#include "support/picture.h"
#include "support/props.h"
#include "support/random.h"

enum { SIDE = 64 };

static velo_node *add_one(velo_scene *scene, velo_sprite sprite, velo_material material)
{
    return add_sprites(velo_scene_root(scene), &sprite, 1, material);
}

/* The pixels of a colour must fill just this rectangle. */
static void assert_fills(const picture *image, uint32_t rgba, velo_rect rect)
{
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            const bool inside =
                x >= rect.left && x < rect.right && y >= rect.top && y < rect.bottom;
            assert_that((pixel_at(image, x, y) == rgba) == inside, "pixel %d,%d is %08x", x, y,
                        pixel_at(image, x, y));
        }
}

/* At depth d, a unit is 32 / d pixels. */
ENGINE_TEST(a_sprite_is_a_square_that_shrinks_with_depth_and_grows_with_its_node)
{
    for (int depth = 2; depth <= 8; depth *= 2) {
        velo_scene *scene = plain_scene(SIDE, SIDE);
        velo_node *node =
            add_one(scene, (velo_sprite){.size = 0.5F, .color = RED}, velo_material_defaults());
        velo_node_set_transform(node, velo_mat4_placement(velo_v3(2, 2, 2), velo_v3(1, 2, 3),
                                                          velo_v3(depth / 2.0F, 0, -depth)));
        const picture image = render_and_free(engine, scene);
        const int half = 16 / depth;
        assert_fills(&image, RED_PIXEL, (velo_rect){48 - half, 32 - half, 48 + half, 32 + half});
    }
}

ENGINE_TEST(a_streak_reaches_half_the_size_past_each_end)
{
    velo_scene *scene = plain_scene(SIDE, SIDE);
    add_one(scene, (velo_sprite){{2, 1, -4}, 0.5F, RED, .streak = {-3, 0, 0}}, unlit(WHITE));
    const picture image = render_and_free(engine, scene);
    assert_fills(&image, RED_PIXEL, (velo_rect){22, 22, 50, 26});
}

ENGINE_TEST(a_streak_along_the_ray_still_shows_its_head)
{
    velo_scene *scene = plain_scene(SIDE, SIDE);
    velo_scene_camera(scene)->projection = VELO_PROJECTION_PARALLEL;
    velo_scene_camera(scene)->width = velo_scene_camera(scene)->height = 8;
    add_one(scene, (velo_sprite){{0, 0, -4}, 1, RED, .streak = {0, 0, -3}}, unlit(WHITE));
    const picture image = render_and_free(engine, scene);
    assert_fills(&image, RED_PIXEL, (velo_rect){28, 28, 36, 36});
}

/* A whole turn is 128 pixels. Seen square on, each spans 2 atan(1/5), which is 8.04 of them. */
ENGINE_TEST(a_sprite_faces_the_eye_all_round_a_curved_screen)
{
    for (int i = 0; i < 2 * 7; i++) {
        velo_scene *scene = plain_scene(128, 32);
        velo_camera *camera = velo_scene_camera(scene);
        camera->projection = i % 2 ? VELO_PROJECTION_SPHERICAL : VELO_PROJECTION_CYLINDRICAL;
        camera->fov = velo_radians(360);
        const int column = 16 + 16 * (i / 2);
        const float bearing = (column - 64) * (float)VELO_PI / 64;
        add_one(scene, (velo_sprite){{5 * sinf(bearing), 0, -5 * cosf(bearing)}, 2, .color = RED},
                unlit(WHITE));
        const picture image = render_and_free(engine, scene);
        assert_fills(&image, RED_PIXEL, (velo_rect){column - 4, 12, column + 4, 20});
    }
}

/* The mirror stands at 45 degrees, so it would show edge on a card that faced the camera. */
ENGINE_TEST(a_sprite_faces_the_eye_in_a_mirror_with_left_and_right_swapped)
{
    velo_scene *scene = plain_scene(SIDE, SIDE);
    add_mesh(velo_scene_root(scene),
             quad_mesh(velo_v3(0, 0, -1), velo_v3(0.5F, 0, 0.5F), velo_v3(0, 1, 0)),
             perfect_mirror());
    velo_material material = unlit(WHITE);
    material.texture = make_texture(2, 1, (uint32_t[]){RED_PIXEL, GREEN_PIXEL});
    material.filter = VELO_FILTER_NEAREST;
    add_one(scene, (velo_sprite){{-3, 0, -1}, 1, .color = WHITE}, material);
    velo_texture_release(material.texture);
    const picture image = render_and_free(engine, scene);
    assert_fills(&image, GREEN_PIXEL, (velo_rect){28, 28, 32, 36});
    assert_fills(&image, RED_PIXEL, (velo_rect){32, 28, 36, 36});
}

ENGINE_TEST(a_cell_picks_one_picture_of_a_sheet_and_its_holes_hide_nothing)
{
    const uint32_t sheet[] = {RED_PIXEL, GREEN_PIXEL, 0, BLUE_PIXEL};
    const uint32_t expected[] = {WHITE_PIXEL, BLUE_PIXEL, RED_PIXEL, GREEN_PIXEL};
    for (int i = 0; i < 4; i++) {
        velo_scene *scene = plain_scene(8, 8);
        velo_material material = unlit(WHITE);
        material.texture = make_texture(2, 2, sheet);
        material.filter = VELO_FILTER_NEAREST;
        material.uv_scale = velo_v2(0.5F, 0.5F);
        add_one(scene, (velo_sprite){{0, 0, -1}, 2, WHITE, .cell = {i % 2, i >= 2}}, material);
        add_one(scene, (velo_sprite){{0, 0, -2}, 4, .color = WHITE}, unlit(WHITE));
        velo_texture_release(material.texture);
        const picture image = render_and_free(engine, scene);
        assert_int_equal(count_pixels(&image, expected[i]), 8 * 8);
    }
}

ENGINE_TEST(a_soft_streak_is_a_bell_that_fades_toward_its_tail)
{
    velo_scene *scene = plain_scene(SIDE, SIDE);
    velo_material material = unlit(WHITE);
    material.soft = true;
    add_one(scene, (velo_sprite){{0, 0.5F, -1}, 1, RED, {0, -1, 0}, .fade = 0.75F}, material);
    const picture image = render_and_free(engine, scene);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            const double r = hypot((x + 0.5 - 32) / 16, (y + 0.5 - 32) / 32);
            const double light = pow(fmax(1 - r * r, 0), 3) * (1 - 0.75 * (y + 0.5) / SIDE);
            assert_pixel(&image, x, y, pixel_of_light(light, 0, 0));
        }
}

ENGINE_TEST(translucent_sprites_are_painted_far_to_near)
{
    velo_scene *scene = plain_scene(8, 8);
    const velo_sprite sprites[] = {{{0, 0, -1}, 9, .color = {1, 0, 0, 0.5F}},
                                   {{0, 0, -3}, 9, .color = {0, 0, 1, 0.5F}},
                                   {{0, 0, -2}, 9, .color = {0, 1, 0, 0.5F}}};
    add_sprites(velo_scene_root(scene), sprites, 3, unlit(WHITE));
    const picture image = render_and_free(engine, scene);
    assert_pixel(&image, 4, 4, pixel_of_light(0.5, 0.25, 0.125));
}

/* The picture spans several tiles, and each sprite adds 0.05 of red to 3x3 pixels. */
ENGINE_TEST(a_crowd_loses_no_sprite_and_draws_none_twice)
{
    enum { COUNT = 3000, WIDTH = 680, HEIGHT = 24 };
    static velo_sprite sprites[COUNT];
    int layers[HEIGHT + 2][WIDTH + 2] = {{0}};
    rng random = {1};
    for (int i = 0; i < COUNT; i++) {
        const int x = random_below(&random, WIDTH), y = random_below(&random, HEIGHT);
        const float depth = random_between(&random, 1, 9), pixel = 2 * depth / WIDTH;
        const velo_vec3 at = {(x + 0.5F - WIDTH / 2.0F) * pixel, (HEIGHT / 2.0F - y - 0.5F) * pixel,
                              -depth};
        sprites[i] = (velo_sprite){at, 3 * pixel, .color = {1, 0, 0, 0.05F}};
        for (int k = 0; k < 9; k++)
            layers[y + k / 3][x + k % 3]++;
    }
    velo_scene *scene = plain_scene(WIDTH, HEIGHT);
    add_sprites(velo_scene_root(scene), sprites, COUNT, glowing(WHITE));
    const picture image = render_and_free(engine, scene);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            assert_pixel(&image, x, y, pixel_of_light(0.05 * layers[y + 1][x + 1], 0, 0));
}

ENGINE_TEST(the_camera_frames_sprites_and_a_blank_picture_is_explained)
{
    velo_scene *scene = plain_scene(SIDE, SIDE);
    add_one(scene, (velo_sprite){{0, 0, 50}, 2, .color = RED}, unlit(WHITE));
    warning_log log;
    velo_error error = error_with_log(&log);
    picture image = blank_picture(SIDE, SIDE);
    assert_true(try_render(engine, scene, picture_pixels(&image), &error));
    assert_contains(log.text, "behind the camera");

    velo_scene_camera(scene)->auto_frame = true;
    image = render_and_free(engine, scene);
    assert_in_range(count_pixels(&image, RED_PIXEL), SIDE * SIDE / 16, SIDE * SIDE * 3 / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprite_is_a_square_that_shrinks_with_depth_and_grows_with_its_node),
        cmocka_unit_test(a_streak_reaches_half_the_size_past_each_end),
        cmocka_unit_test(a_streak_along_the_ray_still_shows_its_head),
        cmocka_unit_test(a_sprite_faces_the_eye_all_round_a_curved_screen),
        cmocka_unit_test(a_sprite_faces_the_eye_in_a_mirror_with_left_and_right_swapped),
        cmocka_unit_test(a_cell_picks_one_picture_of_a_sheet_and_its_holes_hide_nothing),
        cmocka_unit_test(a_soft_streak_is_a_bell_that_fades_toward_its_tail),
        cmocka_unit_test(translucent_sprites_are_painted_far_to_near),
        cmocka_unit_test(a_crowd_loses_no_sprite_and_draws_none_twice),
        cmocka_unit_test(the_camera_frames_sprites_and_a_blank_picture_is_explained),
    };
    return run_on_each_engine(tests);
}
