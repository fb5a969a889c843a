/* Nodes that hold sprites: what they accept, how they are measured, and their memory. */
#include "support/allocations.h"
#include "support/picture.h"
#include "support/props.h"

#include <float.h>

static const velo_sprite good = {{1, 2, -3}, 2, {1, 1, 1, 1}, .streak = {4, 0, 0}};

static size_t count_of(const velo_node *node)
{
    size_t count;
    velo_node_sprites(node, &count);
    return count;
}

TEST(a_bad_sprite_is_named_and_the_old_ones_stay)
{
    static const struct {
        velo_sprite sprite;
        const char *message;
    } cases[] = {
        {{.position = {0, NAN, 0}}, "sprite 1: position=0,nan,0"},
        {{.size = -1}, "size=-1"},
        {{.size = INFINITY}, "size=inf"},
        {{.color = {0, -2, 0, 1}}, "color=-2"},
        {{.color = {0, 0, INFINITY, 1}}, "color=inf"},
        {{.color = {0, 0, 0, 1.5F}}, "alpha=1.5"},
        {{.streak = {INFINITY, 0, 0}}, "streak=inf,0,0"},
        {{.fade = 2}, "fade=2"},
        {{.fade = NAN}, "fade=nan"},
        {{.cell = {0, NAN}}, "cell=nan"},
        {{.position = {FLT_MAX, 0, 0}, .streak = {FLT_MAX, 0, 0}}, "past the largest number"},
    };
    velo_scene *scene = plain_scene(1, 1);
    velo_node *node = add_sprites(velo_scene_root(scene), &good, 1, unlit(WHITE));
    velo_error error = {0};
    for (size_t i = 0; i < VELO_COUNT(cases); i++) {
        assert_false(
            velo_node_set_sprites(node, (velo_sprite[]){good, cases[i].sprite}, 2, &error));
        assert_failed(&error, VELO_ERROR_INVALID, cases[i].message);
        assert_int_equal(count_of(node), 1);
    }
    assert_false(velo_node_set_sprites(node, &good, VELO_MAX_SPRITES + 1, &error));
    assert_failed(&error, VELO_ERROR_LIMIT, "10000001 sprites");
    assert_false(velo_node_set_sprites(node, NULL, 1, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "sprites");
    assert_false(velo_node_set_sprites(velo_scene_root(scene), &good, 1, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "velo_node_add_sprites");
    const velo_material mirror = perfect_mirror();
    assert_null(velo_node_add_sprites(velo_scene_root(scene), &mirror, &error));
    assert_failed(&error, VELO_ERROR_INVALID, "mirror=1");
    velo_scene_free(scene);
}

TEST(they_are_counted_measured_and_copied)
{
    velo_scene *scene = plain_scene(1, 1);
    velo_node *root = velo_scene_root(scene);
    velo_node *node = add_sprites(root, (velo_sprite[]){good, good}, 2, unlit(RED));
    velo_node *copy = velo_node_add_copy(root, node, NULL);
    velo_node_set_transform(copy, velo_mat4_scaling(velo_v3(2, 2, 2)));
    assert_true(velo_node_set_sprites(node, NULL, 0, NULL));
    assert_null(velo_node_sprites(node, NULL));
    assert_color_near(velo_node_material(copy)->color, RED, 0);

    velo_scene_info info;
    assert_true(velo_scene_measure(scene, &info, NULL));
    assert_true(info.shapes == 2 && info.sprites == 2 && info.lines + info.triangles == 0);
    const float reach = sqrtf(8); /* to the corner of a square of side 4 */
    assert_vec3_near(info.bounds.low, velo_v3(2 - reach, 4 - reach, -6 - reach), 1e-4);
    assert_vec3_near(info.bounds.high, velo_v3(10 + reach, 4 + reach, -6 + reach), 1e-4);
    velo_scene_free(scene);
}

TEST(replacing_and_drawing_them_allocates_nothing_once_there_is_room)
{
    enum { COUNT = 500 };
    velo_sprite sprites[COUNT];
    velo_scene *scene = plain_scene(32, 32);
    velo_node *node = add_sprites(velo_scene_root(scene), NULL, 0, glowing(WHITE));
    velo_renderer *renderer = velo_renderer_create(NULL, NULL);
    picture image = blank_picture(32, 32);
    for (int frame = 0; frame < 4; frame++) {
        for (int i = 0; i < COUNT; i++)
            sprites[i] = (velo_sprite){{sinf(i + frame), cosf(i * frame), -2}, 0.1F, .color = RED};
        watch_allocations();
        assert_true(velo_node_set_sprites(node, sprites, COUNT - frame % 2 * 100, NULL));
        assert_true(velo_render(renderer, scene, picture_pixels(&image), NULL));
        assert_int_equal(allocations_seen() > 0, frame == 0);
    }
    velo_renderer_free(renderer);
    velo_scene_free(scene);
}

static bool make_copy_and_draw(const void *context, velo_error *error)
{
    velo_scene *scene = velo_scene_create(error);
    velo_node *node = velo_node_add_sprites(velo_scene_root(scene), NULL, error);
    picture image = blank_picture(8, 8);
    const bool done = velo_node_set_sprites(node, context, 1, error) &&
                      velo_node_add_copy(node, node, error) &&
                      try_render(VELO_ENGINE_REFERENCE, scene, picture_pixels(&image), error);
    velo_scene_free(scene);
    return done;
}

TEST(each_allocation_may_fail)
{
    fail_each_allocation("sprites", make_copy_and_draw, &good);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_sprite_is_named_and_the_old_ones_stay),
        cmocka_unit_test(they_are_counted_measured_and_copied),
        cmocka_unit_test(replacing_and_drawing_them_allocates_nothing_once_there_is_room),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
